#include "heuristic.hpp"

namespace slidestop::cantstop {
namespace {

/// Only whole columns win, so a square is worth more the higher it is.
double worth_of_square(std::size_t track, std::size_t square) {
  constexpr double top_bonus = 0.1;
  const double height = static_cast<double>(square) / static_cast<double>(track_length(track));
  return height * (0.6 + 0.4 * height) + (height == 1 ? top_bonus : 0);
}

}  // namespace

double Heuristic::at_stake(const Climb& climb) const {
  const Heights& markers = turn_.situation.markers[turn_.situation.mover];
  double stake = 0;
  for (const auto [track, left] : climb.towers) {
    stake += worth_of_square(track, turn_.paths.square(track, left)) -
             worth_of_square(track, markers[track]);
  }
  return stake;
}

/// The mean worth of the towers' next steps, weighted by how often each is rolled.
double Heuristic::gain_of_a_roll(const Climb& climb) const {
  constexpr double steps_in_a_roll = 1.3;
  double gain = 0;
  double chances = 0;
  for (const auto [track, left] : climb.towers) {
    if (left == 0) continue;
    const double chance = chance_to_hit(track_bit(track));
    gain += chance * (worth_of_square(track, turn_.paths.square(track, left - 1)) -
                      worth_of_square(track, turn_.paths.square(track, left)));
    chances += chance;
  }
  return chances > 0 ? steps_in_a_roll * gain / chances : 0;
}

double Heuristic::expected_value(const Climb& climb) const {
  constexpr double worth_of_free_tower = 0.06;
  const std::size_t free_towers = most_towers - climb.towers.size();
  double bust = 1 - chance_to_hit(climb.climbing());
  // A free tower will land on some column, and an average column halves the chance of a bust.
  for (std::size_t tower = 0; tower < free_towers; ++tower) bust /= 2;

  const double gain = gain_of_a_roll(climb);
  double stake = at_stake(climb);
  double chance_to_get_there = 1;
  for (std::size_t roll = 0; roll < longest_track && bust * stake < (1 - bust) * gain; ++roll) {
    stake += gain;
    chance_to_get_there *= 1 - bust;
  }
  return chance_to_get_there * stake + worth_of_free_tower * static_cast<double>(free_towers);
}

bool Heuristic::should_stop(const Climb& climb) const {
  const bool counts_on_a_tower = !climb.towers.full() && style_.trusts_free_towers;
  const TrackSet unclaimed = counts_on_a_tower ? turn_.paths.open() & ~climb.tracks : 0;
  const double safe = chance_to_hit(climb.climbing() | unclaimed);
  return (1 - safe) * at_stake(climb) > style_.risk_tolerance * safe * gain_of_a_roll(climb);
}

}  // namespace slidestop::cantstop

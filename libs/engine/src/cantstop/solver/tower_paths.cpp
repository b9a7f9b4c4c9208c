#include "tower_paths.hpp"

#include <algorithm>

namespace slidestop::cantstop {
namespace {

// Not a lambda: a lambda would be constexpr, and the compiler would try to evaluate it for seconds.
std::array<std::uint16_t, track_bit(track_count)> count_hits() {
  std::array<std::uint16_t, track_bit(track_count)> by_set{};
  for (const DistinctRoll& roll : distinct_rolls) {
    TrackSet named = 0;
    for (const auto [low, high] : roll.pairings) named |= track_bit(low) | track_bit(high);
    for (TrackSet set = 0; set < by_set.size(); ++set) {
      if ((set & named) != 0)
        by_set[set] = static_cast<std::uint16_t>(by_set[set] + roll.permutations);
    }
  }
  return by_set;
}

}  // namespace

double chance_to_hit(TrackSet tracks) {
  static const auto hits = count_hits();
  return static_cast<double>(hits[tracks]) / possible_rolls;
}

TowerPaths::TowerPaths(const Situation& situation) {
  for (std::size_t track = 0; track < track_count; ++track) {
    if (situation.closed[track]) continue;
    open_ |= track_bit(track);
    const std::size_t marker = situation.markers[situation.mover][track];
    for (std::size_t square = track_length(track); square > marker; --square) {
      const bool shared = situation.opponent_on(track, square);
      if (shared && situation.variant == Variant::jump) continue;
      blocked_[track][step_count(track)] = shared && situation.variant == Variant::forced;
      squares_[track].push_back(static_cast<std::uint8_t>(square));
    }
  }
}

Climb TowerPaths::climb_at(const Heights& towers) const {
  Climb climb;
  for (std::size_t track = 0; track < track_count; ++track) {
    if (towers[track] == 0) continue;
    std::size_t left = 0;
    while (left + 1 < step_count(track) && square(track, left) > towers[track]) ++left;
    climb.place(track, left);
  }
  return climb;
}

Heights TowerPaths::towers_at(const Climb& climb) const {
  Heights towers{};
  for (const auto [track, left] : climb.towers) towers[track] = square(track, left);
  return towers;
}

bool TowerPaths::can_stop(const Climb& climb) const {
  return std::ranges::none_of(climb.towers,
                              [&](Climb::Tower tower) { return blocked(tower.track, tower.left); });
}

std::optional<Climb> TowerPaths::step(const Climb& climb, std::size_t track) const {
  if ((climb.tracks & track_bit(track)) == 0) {
    if (climb.towers.full() || step_count(track) == 0) return std::nullopt;
    Climb next = climb;
    next.place(track, step_count(track) - 1);
    return next;
  }
  std::size_t tower = 0;
  while (climb.towers[tower].track != track) ++tower;
  if (climb.towers[tower].left == 0) return std::nullopt;
  Climb next = climb;
  --next.towers[tower].left;
  return next;
}

TowerPaths::Choices TowerPaths::choices(const Climb& climb, const DistinctRoll& roll) const {
  Choices choices;
  for (const auto [low, high] : roll.pairings) {
    const auto first = step(climb, low);
    if (const auto both = first ? step(*first, high) : std::nullopt) {
      choices.push_back(*both);
      continue;
    }
    if (first) choices.push_back(*first);
    if (const auto second = step(climb, high)) choices.push_back(*second);
  }
  return choices;
}

}  // namespace slidestop::cantstop

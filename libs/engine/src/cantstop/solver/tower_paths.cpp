#include "tower_paths.hpp"

#include <algorithm>
#include <bit>
#include <utility>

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

/// Every square of every track, from the top down.
constexpr auto whole_tracks = [] {
  std::array<SmallList<std::uint8_t, longest_track>, track_count> squares;
  for (std::size_t track = 0; track < track_count; ++track) {
    for (std::size_t square = track_length(track); square > 0; --square) {
      squares[track].push_back(static_cast<std::uint8_t>(square));
    }
  }
  return squares;
}();

}  // namespace

double chance_to_hit(TrackSet tracks) {
  static const auto hits = count_hits();
  return static_cast<double>(hits[tracks]) / possible_rolls;
}

TowerPaths::TowerPaths(const Situation& situation) : squares_(whole_tracks) {
  for (std::size_t track = 0; track < track_count; ++track) {
    const bool is_open = !situation.closed[track];
    open_ |= static_cast<TrackSet>(is_open) << track;
    const std::size_t marker = situation.markers[situation.mover][track];
    squares_[track].truncate(is_open ? track_length(track) - marker : 0);
  }
  if (situation.variant == Variant::standard) return;
  for (std::size_t track = 0; track < track_count; ++track) {
    for (const std::uint8_t square : std::exchange(squares_[track], {})) {
      const bool shared = situation.opponent_on(track, square);
      if (shared && situation.variant == Variant::jump) continue;
      blocked_[track][step_count(track)] = shared;
      squares_[track].push_back(square);
    }
  }
}

Climb TowerPaths::climb_at(const Heights& towers) const {
  Climb climb;
  TrackSet placed = 0;
  for (std::size_t track = 0; track < track_count; ++track) {
    placed |= static_cast<TrackSet>(towers[track] != 0) << track;
  }
  for (; placed != 0; placed &= placed - 1) {
    const std::size_t track = std::countr_zero(placed);
    // The distance to the top is the answer, unless some squares are jumped.
    std::size_t left = std::min(track_length(track) - towers[track],
                                std::max<std::size_t>(step_count(track), 1) - 1);
    while (left > 0 && square(track, left - 1) <= towers[track]) --left;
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

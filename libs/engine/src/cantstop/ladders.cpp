#include "ladders.hpp"

#include <algorithm>

namespace slidestop::cantstop {

Ladders::Ladders(const Standing& standing) {
  for (std::size_t track = 0; track < track_count; ++track) {
    if (standing.closed[track]) continue;
    open_ |= only(track);
    const std::size_t marker = standing.markers[standing.mover][track];
    for (std::size_t square = track_length(track); square > marker; --square) {
      const bool shared = standing.opponent_on(track, square);
      if (shared && standing.variant == Variant::jump) continue;
      blocked_[track][rungs(track)] = shared && standing.variant == Variant::forced;
      squares_[track].push_back(static_cast<std::uint8_t>(square));
    }
  }
}

Climb Ladders::climb_at(const Heights& towers) const {
  Climb climb;
  for (std::size_t track = 0; track < track_count; ++track) {
    if (towers[track] == 0) continue;
    std::size_t left = 0;
    while (left + 1 < rungs(track) && square(track, left) > towers[track]) ++left;
    climb.place(track, left);
  }
  return climb;
}

Heights Ladders::towers_at(const Climb& climb) const {
  Heights towers{};
  for (const auto [track, left] : climb.towers) towers[track] = square(track, left);
  return towers;
}

bool Ladders::can_stop(const Climb& climb) const {
  return std::ranges::none_of(climb.towers,
                              [&](Climb::Tower tower) { return blocked(tower.track, tower.left); });
}

std::optional<Climb> Ladders::step(const Climb& climb, std::size_t track) const {
  if ((climb.tracks & only(track)) == 0) {
    if (climb.towers.full() || rungs(track) == 0) return std::nullopt;
    Climb next = climb;
    next.place(track, rungs(track) - 1);
    return next;
  }
  std::size_t tower = 0;
  while (climb.towers[tower].track != track) ++tower;
  if (climb.towers[tower].left == 0) return std::nullopt;
  Climb next = climb;
  --next.towers[tower].left;
  return next;
}

Ladders::Choices Ladders::choices(const Climb& climb, const DistinctRoll& roll) const {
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

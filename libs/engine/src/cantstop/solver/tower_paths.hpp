#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "cantstop/situation.hpp"
#include "rolls.hpp"
#include "small_list.hpp"

namespace slidestop::cantstop {

/// A set of tracks: bit n stands for track n.
using TrackSet = unsigned;

constexpr TrackSet track_bit(std::size_t track) { return TrackSet{1} << track; }

/// The chance that some pair of four dice names one of the tracks.
double chance_to_hit(TrackSet tracks);

/// A point within a turn: each tower's track, and the steps it has left to the top.
struct Climb {
  struct Tower {
    std::uint8_t track, left;
  };
  SmallList<Tower, most_towers> towers;
  TrackSet tracks = 0;

  void place(std::size_t track, std::size_t left) {
    towers.push_back({static_cast<std::uint8_t>(track), static_cast<std::uint8_t>(left)});
    tracks |= track_bit(track);
  }
  /// The tracks whose towers have not reached the top.
  [[nodiscard]] TrackSet climbing() const {
    TrackSet below_top = 0;
    for (const auto [track, left] : towers) below_top |= left > 0 ? track_bit(track) : 0;
    return below_top;
  }
  /// How many towers have reached the top.
  [[nodiscard]] int tops() const {
    return static_cast<int>(std::ranges::count(towers, 0, &Tower::left));
  }
};

/// For each track, the squares that the mover's tower can stand on this turn, indexed by the steps
/// left to the top. A closed track has none, and the jump variant omits the opponents' squares. So
/// a step always lowers the index by one, whatever the variant.
class TowerPaths {
 public:
  using Choices = SmallList<Climb, 6>;

  TowerPaths() = default;
  explicit TowerPaths(const Situation& situation);

  [[nodiscard]] TrackSet open() const { return open_; }
  [[nodiscard]] std::size_t step_count(std::size_t track) const { return squares_[track].size(); }
  [[nodiscard]] std::uint8_t square(std::size_t track, std::size_t left) const {
    return squares_[track][left];
  }
  /// Whether the forced variant forbids stopping with a tower here.
  [[nodiscard]] bool blocked(std::size_t track, std::size_t left) const {
    return blocked_[track][left];
  }

  /// Forbids stopping with a tower at the top of `track`.
  void block_top(std::size_t track) { blocked_[track][0] = true; }

  [[nodiscard]] Climb climb_at(const Heights& towers) const;
  [[nodiscard]] Heights towers_at(const Climb& climb) const;
  [[nodiscard]] bool can_stop(const Climb& climb) const;
  [[nodiscard]] std::optional<Climb> step(const Climb& climb, std::size_t track) const;
  /// Where each play of the roll leads, possibly with duplicates. Empty for a bust.
  [[nodiscard]] Choices choices(const Climb& climb, const DistinctRoll& roll) const;

 private:
  TrackSet open_ = 0;
  std::array<SmallList<std::uint8_t, longest_track>, track_count> squares_;
  std::array<std::array<bool, longest_track>, track_count> blocked_{};
};

}  // namespace slidestop::cantstop

#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "cantstop/situation.hpp"
#include "small_list.hpp"

namespace slidestop::cantstop {

/// Assigns indices to the network's input features for a number of seats. Each feature is one row
/// of weights. Features are relative to one player: rank 0 is that player, rank 1 the next to play,
/// and so on.
class Features {
 public:
  /// A lead or a lag is clamped to this many squares.
  static constexpr int max_lead = 4;
  using Rows = SmallList<std::uint16_t, (most_seats + 1) * (track_count + 1)>;

  constexpr explicit Features(std::size_t seats) : seats_(seats) {}

  /// The player's turn comes after this many others.
  [[nodiscard]] static constexpr std::size_t turns_to_wait(std::size_t turns) { return turns; }
  [[nodiscard]] constexpr std::size_t columns_needed(std::size_t rank, std::size_t columns) const {
    return seats_ + rank * most_needed + columns - 1;
  }
  [[nodiscard]] constexpr std::size_t closed(std::size_t track) const {
    return columns_needed(seats_, 1) + track;
  }
  /// A marker on any square but the top.
  [[nodiscard]] constexpr std::size_t marker(std::size_t rank, std::size_t track,
                                             std::size_t square) const {
    return closed(track_count) + rank * squares_before[track_count] + squares_before[track] +
           square - 1;
  }
  /// The player is this many squares ahead of the highest opponent, or behind; never 0.
  [[nodiscard]] constexpr std::size_t lead(std::size_t track, int squares) const {
    const int size = std::min(squares < 0 ? -squares : squares, max_lead);
    return marker(seats_, 0, 1) + track * leads + (squares < 0 ? max_lead : 0) + size - 1;
  }
  [[nodiscard]] constexpr std::size_t count() const {
    return marker(seats_, 0, 1) + (seats_ > 1 ? track_count * leads : 0);
  }

  /// Adds the features of one track, as if the player's marker were on `square`.
  void add_track(const Situation& situation, std::size_t seat, std::size_t track,
                 std::size_t square, Rows& rows) const;
  /// All active features of an unfinished game, relative to `seat`.
  [[nodiscard]] Rows of(const Situation& situation, std::size_t seat) const;

 private:
  static constexpr std::size_t leads = 2 * max_lead;
  static constexpr std::array<std::size_t, track_count + 1> squares_before = {
      0, 2, 6, 12, 20, 30, 42, 52, 60, 66, 70, 72};

  std::size_t seats_;
};

}  // namespace slidestop::cantstop

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "rules/cantstop/board.hpp"

namespace slidestop::cantstop {

/// A *track* is a column indexed from 0 to 10, as distinct from its printed number, 2 to 12.
inline constexpr std::size_t track_count = column_count;
inline constexpr std::size_t most_seats = max_players;
inline constexpr std::size_t most_towers = tower_count;
inline constexpr std::size_t most_needed = 5;
inline constexpr std::size_t longest_track = 13;

constexpr int column_of(std::size_t track) { return static_cast<int>(track) + first_column; }
constexpr std::size_t track_of(int column) { return column - first_column; }
constexpr std::size_t track_length(std::size_t track) { return column_length(column_of(track)); }

/// A square on each track, or 0 for none.
using Heights = std::array<std::uint8_t, track_count>;

/// A game between two turns, with only what matters to its future. Players who have resigned are
/// left out, and the goal is folded into the columns that each still needs, so one network serves
/// every goal.
struct Situation {
  std::array<Heights, most_seats> markers{};
  std::array<std::uint8_t, most_seats> needed{};
  std::array<bool, track_count> closed{};
  std::uint8_t seats = 1;
  std::uint8_t mover = 0;
  Variant variant = Variant::standard;

  bool operator==(const Situation&) const = default;

  [[nodiscard]] bool solo() const { return seats == 1; }
  [[nodiscard]] std::size_t seat_after(std::size_t seat, std::size_t steps = 1) const {
    return (seat + steps) % seats;
  }
  [[nodiscard]] std::size_t last_mover() const { return seat_after(mover, seats - 1U); }
  [[nodiscard]] bool opponent_on(std::size_t track, std::size_t square) const;
  /// The opponent whose marker is highest on the track, if any has one there.
  [[nodiscard]] std::optional<std::size_t> top_opponent(std::size_t track) const;

  /// The position after the mover stops with these towers. No towers means a bust.
  [[nodiscard]] Situation after_turn(const Heights& towers) const;
  /// Whether the turn that led here won the game.
  [[nodiscard]] bool finished() const { return needed[last_mover()] == 0; }
  /// Columns 2 and 12 swapped, 3 and 11, and so on, which changes nobody's chances.
  [[nodiscard]] Situation mirrored() const;
};

}  // namespace slidestop::cantstop

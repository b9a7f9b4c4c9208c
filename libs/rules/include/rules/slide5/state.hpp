#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "base/result.hpp"
#include "rules/slide5/geometry.hpp"

namespace slidestop::slide5 {

/// x moves first.
enum class Side : std::uint8_t { x, o };

constexpr Side other(Side side) { return side == Side::x ? Side::o : Side::x; }
constexpr int index_of(Side side) { return static_cast<int>(side); }

struct Move {
  int slot = 1;  ///< From 1 to 10.
  bool operator==(const Move&) const = default;
};

/// What a move does to its lane.
struct Push {
  Side chip = Side::x;          ///< The colour that goes in: the opponent's in a penalty.
  int pushed = 0;               ///< How many chips move along, one that drops out included.
  std::optional<Side> dropped;  ///< Whose chip leaves a full lane.
  bool operator==(const Push&) const = default;
};

/// The board and the side to move. The chips in hand and the winner are derived from these.
class State {
 public:
  /// The empty board.
  State() = default;

  /// Fails for a board that no game can reach.
  static Result<State> from_chips(Cells x_chips, Cells o_chips, Side to_move);

  Side to_move() const { return to_move_; }
  Cells chips(Side side) const { return chips_[index_of(side)]; }
  Cells occupied() const { return chips_[0] | chips_[1]; }
  std::optional<Side> chip_at(int cell) const;
  int in_hand(Side side) const;

  /// Whether the side to move has no chip, and so plays one of the opponent's.
  bool is_penalty() const { return in_hand(to_move_) == 0; }

  /// If both sides have five, the winner is the side that moved last.
  std::optional<Side> winner() const { return winner_; }

  /// What the move would do, or why it cannot be made.
  Result<Push> push(Move move) const;

  bool operator==(const State&) const = default;
  friend Result<State> apply(const State& state, Move move);

 private:
  State(Cells x_chips, Cells o_chips, Side to_move);

  std::array<Cells, 2> chips_{};
  Side to_move_ = Side::x;
  std::optional<Side> winner_;  ///< Kept, because it is asked for several times a move.
};

Result<State> apply(const State& state, Move move);

}  // namespace slidestop::slide5

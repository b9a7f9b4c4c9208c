#pragma once

#include <array>
#include <optional>
#include <vector>

#include "controller/input.hpp"
#include "controller/scene.hpp"
#include "view/palette.hpp"

namespace slidestop::slide5::ui {

inline constexpr controller::Milliseconds sliding_time = 280;

/// After the slide, the time for a dropped chip to roll into its tray.
inline constexpr controller::Milliseconds rolling_time = 520;

/// A chip at some depth in a slot's lane: 0 is the first cell, and -1 is the slot itself.
struct LaneChip {
  Side side = Side::x;
  int slot = 1;
  double depth = 0;
};

/// The depth of a chip that has dropped out.
inline constexpr double past_the_end = lane_length;

/// What the board shows in one frame, whether it is drawn as pixels or as text.
struct BoardModel {
  std::array<SeatColor, 2> colors{default_color(Game::slide5, 0), default_color(Game::slide5, 1)};
  std::array<Cells, 2> chips{};  ///< The chips that are not moving.
  std::vector<LaneChip> sliding{};

  /// A chip that has dropped out, and how far it has rolled to its tray, from 0 to 1.
  std::optional<LaneChip> rolling = std::nullopt;
  double rolled = 0;

  std::optional<LaneChip> waiting = std::nullopt;
  std::optional<LaneChip> ghost = std::nullopt;  ///< Where the push's front chip would stop.

  /// The chip that went in last, in the colour of whoever played it.
  std::optional<LaneChip> last = std::nullopt;

  int pushed = 0;           ///< How many chips the waiting one would push.
  bool drops_chip = false;  ///< The lit lane is full, so its far end is open.

  // For these three slots, 0 means none.
  int lit_slot = 0;
  int ticked_slot = 0;
  int threat_slot = 0;  ///< The opponent's reply that the coach warns of.

  Cells lit = 0;          ///< The cells under the cursor.
  Cells coach_cells = 0;  ///< The cells that the coach refers to, or the other player's fours.
  Cells own_fours = 0;    ///< The lines in which `own_side` has four.
  Side own_side = Side::x;
  Cells won = 0;  ///< The five that has won, or that the waiting chip would make.
  double celebration = 1;

  bool has_background = true;
  bool has_numbers = true;
  bool has_trays = true;
  std::array<int, 2> hands{};
  std::optional<Side> to_move = std::nullopt;

  std::optional<Side> chip_at(int cell) const;
  bool is_last(int slot) const { return last && last->slot == slot; }
  bool is_marked(int slot) const { return slot == ticked_slot || slot == threat_slot; }
  bool is_waiting_in(int slot) const { return waiting && waiting->slot == slot; }
  const view::SeatInks& inks_of(Side side, const view::Palette& palette) const {
    return palette.of(colors[index_of(side)]);
  }
};

/// A position at rest, with its winning line if it has one.
BoardModel model_of(const State& state);
BoardModel model_of(const controller::Scene& scene);

/// Adds the waiting chip, its lit lane and its ghost.
void add_preview(BoardModel& model, const State& state, Move move);

/// The board just after the move, with its lane lit and any dropped chip at the lane's end.
BoardModel outcome_of(const State& state, Move move);

/// The slot that the coach or a lesson recommends. 0 if there is none, or if all ten are equal.
int ticked_slot(const session::Advice& advice);

/// The move under the cursor. Empty during an animation.
std::optional<Move> previewed_move(const controller::Scene& scene);

/// A chip that is still on its way to the tray does not count.
int chips_in_hand(const controller::Scene& scene, Side side);

}  // namespace slidestop::slide5::ui

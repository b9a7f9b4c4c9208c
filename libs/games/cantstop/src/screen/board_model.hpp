#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "controller/scene.hpp"
#include "tutor/turn.hpp"

namespace slidestop::cantstop::ui {

/// One column in one frame. Heights are in squares, and 0 means that the piece is absent.
struct ColumnModel {
  std::array<double, max_players> markers{};
  double tower = 0;
  int lost_tower = 0;  ///< Where the tower was when a bust knocked it off.

  /// The square to which the selected pairing would take the tower, and which pair (0 or 1) does
  /// so.
  int target = 0;
  int pair = 0;

  std::optional<int> owner = std::nullopt;
  double raised = 1;  ///< How far the owner's flag is up, from 0 to 1.
  bool is_lit = false;
};

/// What the mountain shows in one frame. It need not be a legal position.
struct BoardModel {
  std::array<ColumnModel, column_count> columns{};
  int mover = 0;
  std::vector<Seat> seats{};
  double banked = 0;  ///< How far a stop has moved the markers up to the towers, from 0 to 1.

  ColumnModel& operator[](int column) { return columns[column - first_column]; }
  const ColumnModel& operator[](int column) const { return columns[column - first_column]; }
};

/// A still board, with the players named after their colours.
BoardModel model_of(const Setup& setup);

BoardModel model_of(const controller::Scene& scene);

/// Marks where the pairing would take the towers.
void preview(BoardModel& model, const State& state, const Pairing& pairing);

/// The pairing under the cursor, once the dice are at rest.
std::optional<Pairing> pairing_in_view(const controller::Scene& scene);

}  // namespace slidestop::cantstop::ui

#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "controller/scene.hpp"
#include "tutor/turn.hpp"

namespace slidestop::cantstop::ui {

/// One column at one moment. Heights are in squares, and 0 is "not there".
struct ColumnModel {
  std::array<double, max_players> markers{};
  double tower = 0;
  int lost_tower = 0;  ///< Where the tower was when a bust knocked it off.

  /// Where the pairing under the cursor would take the tower, and by which of its two pairs.
  int target = 0;
  int pair = 0;

  std::optional<int> owner = std::nullopt;
  double raised = 1;  ///< How far the owner's flag has gone up.
  bool is_lit = false;

  /// Whose marker is higher than any other.
  std::optional<int> leader() const;
};

/// What the mountain shows. It need not be a position that the rules allow.
struct BoardModel {
  std::array<ColumnModel, column_count> columns{};
  int mover = 0;
  std::vector<Seat> seats{};

  ColumnModel& operator[](int column) { return columns[column - first_column]; }
  const ColumnModel& operator[](int column) const { return columns[column - first_column]; }
};

/// At rest, with players who are named after their colours.
BoardModel model_of(const Setup& setup);

BoardModel model_of(const controller::Scene& scene);

/// Shows where a pairing of the state's dice would take the towers.
void preview(BoardModel& model, const State& state, const Pairing& pairing);

/// The pairing under the cursor, once the dice are at rest.
std::optional<Pairing> pairing_in_view(const controller::Scene& scene);

}  // namespace slidestop::cantstop::ui

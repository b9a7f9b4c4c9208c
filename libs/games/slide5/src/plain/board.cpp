#include "board.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace slidestop::slide5::ui {
namespace {

std::string chip_letter(std::optional<Side> chip) {
  if (!chip) return " ";
  return chip == Side::x ? "X" : "O";
}

Phrase describe_cells(const State& state, const Lane& line, const PlayerNames& names) {
  if ((state.occupied() & cells_of(line)) == 0) return phrase("all empty");
  plain::Lines cells;
  for (const int cell : line) {
    const auto chip = state.chip_at(cell);
    cells.push_back(chip ? names.at(index_of(*chip)) : phrase_in("a cell", "empty"));
  }
  return comma_list(cells);
}

}  // namespace

std::vector<std::string> ascii_diamond(const State& state) {
  std::vector<std::string> rows(4 * lane_length + 1, std::string(4 * lane_length + 3, ' '));
  const auto put = [&](int row, int column, const std::string& text) {
    std::ranges::copy(text, rows.at(row).begin() + column);
  };
  for (int cell = 0; cell < cell_count; ++cell) {
    // Find the cell's centre. A lane runs down to the right, and the next lane begins above it.
    const int lane = cell / lane_length;
    const int depth = cell % lane_length;
    const int row = 2 * (lane_length - lane + depth);
    const int column = 2 * (1 + lane + depth);
    put(row - 2, column, "+");
    put(row - 1, column - 1, "/ \\");
    put(row, column - 2, fmt::format("+ {} +", chip_letter(state.chip_at(cell))));
    put(row + 1, column - 1, "\\ /");
    put(row + 2, column, "+");
    if (depth == 0) put(row - 2, column - 2, fmt::to_string(1 + lane));
    if (lane == lane_length - 1) put(row - 2, column + 2, fmt::to_string(lane_length + 1 + depth));
  }
  for (std::string& row : rows) row.erase(row.find_last_not_of(' ') + 1);
  return rows;
}

Phrase describe_hands(const State& state, const PlayerNames& names) {
  Phrase hands;
  for (const Side side : {Side::x, Side::o}) {
    hands += plural("{name} ({letter}) has {count} chip.", "{name} ({letter}) has {count} chips.",
                    state.in_hand(side),
                    {{"name", names.at(index_of(side))}, {"letter", chip_letter(side)}});
  }
  return hands;
}

Phrase describe_line(const State& state, int line, const PlayerNames& names) {
  if (line < slot_count) {
    return phrase("Lane {slot}: {cells}.",
                  {{"slot", line + 1}, {"cells", describe_cells(state, lane_of(line + 1), names)}});
  }
  if (line == slot_count) {
    return phrase("From the left corner to the right: {cells}.",
                  {{"cells", describe_cells(state, {0, 6, 12, 18, 24}, names)}});
  }
  return phrase("From the top corner to the bottom: {cells}.",
                {{"cells", describe_cells(state, {20, 16, 12, 8, 4}, names)}});
}

}  // namespace slidestop::slide5::ui

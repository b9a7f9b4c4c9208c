#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "plain/boards.hpp"
#include "rules/narration.hpp"
#include "rules/text.hpp"

namespace slidestop::console {
namespace {

using slide5::lane_length;
using slide5::Side;

char chip_letter(Side side) { return side == Side::x ? 'X' : 'O'; }

std::string diamond(const slide5::State& state) {
  std::vector<std::string> rows(4 * lane_length + 1, std::string(4 * lane_length + 3, ' '));
  const auto draw = [&](int row, int column, const std::string& text) {
    std::ranges::copy(text, rows.at(row).begin() + column);
  };
  for (int cell = 0; cell < slide5::cell_count; ++cell) {
    // The middle of the cell. A later lane starts up and to the right; a lane runs down and right.
    const int lane = cell / lane_length;
    const int depth = cell % lane_length;
    const int row = 2 * (lane_length - lane + depth);
    const int column = 2 * (1 + lane + depth);
    const auto chip = state.chip_at(cell);
    draw(row - 2, column, "+");
    draw(row - 1, column - 1, "/ \\");
    draw(row, column - 2, fmt::format("+ {} +", chip ? chip_letter(*chip) : ' '));
    draw(row + 1, column - 1, "\\ /");
    draw(row + 2, column, "+");
    if (depth == 0) draw(row - 2, column - 2, std::to_string(1 + lane));
    if (lane == lane_length - 1) draw(row - 2, column + 2, std::to_string(lane_length + 1 + depth));
  }
  for (std::string& row : rows) row.erase(row.find_last_not_of(' ') + 1);
  return fmt::format("{}", fmt::join(rows, "\n"));
}

std::string hands_words(const slide5::State& state, Names names) {
  const auto hand = [&](Side side) {
    return fmt::format("{} ({}) has {}.", names[index_of(side)], chip_letter(side),
                       counted(state.in_hand(side), "chip"));
  };
  return hand(Side::x) + ' ' + hand(Side::o);
}

std::string line_words(const slide5::State& state, const slide5::Lane& line, Names names) {
  if ((state.occupied() & slide5::cells_of(line)) == 0) return "all empty";
  std::vector<std::string> cells;
  for (const int cell : line) {
    const auto chip = state.chip_at(cell);
    cells.push_back(chip ? names[index_of(*chip)] : "empty");
  }
  return fmt::format("{}", fmt::join(cells, ", "));
}

std::string place_of_line(int line) {
  if (line < slide5::slot_count) return fmt::format("in lane {}", line + 1);
  return line == slide5::slot_count ? "on the level line" : "on the upright line";
}

}  // namespace

std::string board_picture(const slide5::State& state, Names names) {
  return diamond(state) + '\n' + hands_words(state, names);
}

std::string board_words(const slide5::State& state, Names names) {
  std::string text = "Each lane, from its slot to its far end:\n";
  for (int slot = 1; slot <= slide5::slot_count; ++slot) {
    text += fmt::format("Lane {}: {}.\n", slot, line_words(state, slide5::lane_of(slot), names));
  }
  return fmt::format(
      "{}The level line, from the left: {}.\nThe upright line, from the top: {}.\n{}", text,
      line_words(state, {0, 6, 12, 18, 24}, names), line_words(state, {20, 16, 12, 8, 4}, names),
      hands_words(state, names));
}

std::string fives_words(const slide5::State& state, Names names) {
  std::vector<std::string> sentences;
  for (const Side side : {Side::x, Side::o}) {
    for (int line = 0; line < std::ssize(slide5::winning_lines); ++line) {
      if ((slide5::winning_lines.at(line) & ~state.chips(side)) != 0) continue;
      sentences.push_back(
          fmt::format("{} has five {}.", names[index_of(side)], place_of_line(line)));
    }
  }
  if (const std::string both = both_fives_notice(state); !both.empty()) sentences.push_back(both);
  return fmt::format("{}", fmt::join(sentences, " "));
}

}  // namespace slidestop::console

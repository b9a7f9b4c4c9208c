#include "engine/slide5/openings.hpp"

#include <algorithm>
#include <functional>
#include <set>

#include "slide5/board.hpp"
#include "slide5/search/book.hpp"

namespace slidestop::slide5 {
namespace {

struct OpeningLine {
  Board board{};
  OpeningTrap trap{};
};

/// Continues each line with every move that keeps the draw.
std::vector<OpeningLine> longer_lines(const std::vector<OpeningLine>& lines) {
  std::vector<OpeningLine> longer;
  for (const auto& [board, trap] : lines) {
    const Successors next(board);
    for (int slot = 1; slot <= slot_count; ++slot) {
      if (std::ranges::count(trap.losing, slot) > 0) continue;
      OpeningLine& line = longer.emplace_back();
      line.board = next[slot - 1];
      line.trap.line = trap.line;
      line.trap.line.push_back(slot);
      const LaneSet losing = consult_book(line.board).losing;
      for (int lane = 0; lane < slot_count; ++lane) {
        if (has_lane(losing, lane)) line.trap.losing.push_back(lane + 1);
      }
    }
  }
  return longer;
}

std::vector<OpeningTrap> best_traps(std::vector<OpeningLine> lines) {
  constexpr std::size_t most = 5;
  std::ranges::stable_sort(lines, std::greater{},
                           [](const OpeningLine& line) { return line.trap.losing.size(); });
  std::vector<OpeningTrap> traps;
  std::set<std::uint64_t> seen;
  for (const auto& [board, trap] : lines) {
    if (traps.size() < most && seen.insert(std::min(board.key(), mirrored(board).key())).second)
      traps.push_back(trap);
  }
  return traps;
}

}  // namespace

Openings find_openings() {
  Openings openings;
  std::vector<OpeningLine> lines(1);
  while (openings.risky_lines == 0) {
    lines = longer_lines(lines);
    ++openings.safe_moves;
    for (const auto& [board, trap] : lines) {
      if (!trap.losing.empty()) ++openings.risky_lines;
      for (const int slot : trap.losing) ++openings.losses_by_slot.at(slot - 1);
    }
  }
  openings.lines = static_cast<int>(lines.size());
  openings.traps[0] = best_traps(lines);
  openings.traps[1] = best_traps(longer_lines(lines));
  return openings;
}

}  // namespace slidestop::slide5

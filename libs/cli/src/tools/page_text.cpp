#include "cli/tools/page_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <iterator>
#include <vector>

#include "i18n/text_layout.hpp"

namespace slidestop::cli {
namespace {

std::vector<std::string> block_lines(const app::Block& block) {
  constexpr int page_columns = 79;
  if (block.kind != app::Block::Kind::table) return i18n::wrap(block.text.english(), page_columns);
  std::vector<std::vector<std::string>> cells;
  for (const std::vector<Phrase>& row : block.rows) {
    std::ranges::transform(row, std::back_inserter(cells.emplace_back()), &Phrase::english);
  }
  return i18n::tabulated(cells);
}

}  // namespace

std::string page_text(std::span<const app::Block> page) {
  std::string text;
  bool is_under_heading = false;
  for (const app::Block& block : page) {
    if (!text.empty() && !is_under_heading) text += '\n';
    text += fmt::format("{}\n", fmt::join(block_lines(block), "\n"));
    is_under_heading = is_under_heading || block.kind == app::Block::Kind::heading;
  }
  return text;
}

}  // namespace slidestop::cli

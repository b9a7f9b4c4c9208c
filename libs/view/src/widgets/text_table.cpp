#include "widgets/text_table.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "i18n/text_layout.hpp"

namespace slidestop::view {
namespace {

constexpr int usual_name_width = 18;

bool is_number(std::string_view text) {
  return display_width(text) <= 1 || text.find_first_of("0123456789") <= 1;
}

}  // namespace

TextTable::TextTable(const Brush& brush, const std::vector<std::vector<Phrase>>& rows,
                     int columns) {
  std::vector<std::vector<std::string>> cells;
  for (const std::vector<Phrase>& row : rows) {
    columns_.resize(std::max(columns_.size(), row.size()));
    cells.emplace_back();
    for (std::size_t index = 0; index < row.size(); ++index) {
      const std::string& text = cells.back().emplace_back(brush.translate(row[index]));
      ColumnFormat& column = columns_[index];
      column.width = std::max(column.width, display_width(text));
      if (index == 0 || (cells.size() > 1 && !is_number(text))) column.is_numeric = false;
    }
  }
  const int gaps = std::max(1, static_cast<int>(columns_.size()) - 1);
  int spare = columns - gaps * gap_;
  for (const ColumnFormat& column : columns_) spare -= column.width;
  // Pad the first column to a usual width, so that stacked tables of numbers line up.
  if (columns_.size() > 1 && columns_[1].is_numeric) {
    const int gained = std::max(0, std::min(spare, usual_name_width - columns_[0].width));
    columns_[0].width += gained;
    spare -= gained;
  }
  // With few columns there is more to gain from wrapping than from a narrow gap.
  const int change = spare < 0 && gaps > 2 ? -1 : spare >= 2 * gaps ? 2 : 0;
  gap_ += change;
  spare -= change * gaps;
  for (; spare < 0; ++spare) --std::ranges::max_element(columns_, {}, &ColumnFormat::width)->width;
  for (const std::vector<std::string>& row : cells) {
    lines_.emplace_back();
    for (std::size_t index = 0; index < row.size(); ++index) {
      lines_.back().push_back(i18n::wrap(row[index], columns_[index].width));
    }
  }
}

int TextTable::height_of(int row) const {
  std::size_t height = 0;
  for (const std::vector<std::string>& cell : lines_[row]) height = std::max(height, cell.size());
  return static_cast<int>(height);
}

int TextTable::height() const {
  int total = 0;
  for (int row = 0; row < std::ssize(lines_); ++row) total += height_of(row);
  return total;
}

void TextTable::draw(const Brush& brush, Rect rect) const {
  const Palette& palette = brush.palette;
  for (int row = 0; row < std::ssize(lines_); ++row) {
    Rect rest = rect.cut_top(height_of(row));
    if (row == 0) brush.canvas.fill(rest, palette.bar);
    for (std::size_t index = 0; index < lines_[row].size(); ++index) {
      const ColumnFormat& column = columns_[index];
      const Style style = index == 0 ? palette.strong : palette.text;
      Rect cell = rest.cut_left(column.width);
      rest.cut_left(gap_);
      for (const std::string& line : lines_[row][index]) {
        brush.line(cell.cut_top(1), line, row == 0 ? palette.bar : style,
                   column.is_numeric ? Align::right : Align::left);
      }
    }
  }
}

}  // namespace slidestop::view

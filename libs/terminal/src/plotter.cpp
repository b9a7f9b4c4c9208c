#include "plotter.hpp"

#include <algorithm>
#include <utility>

#include "description.hpp"
#include "rules/unicode.hpp"

namespace slidestop::terminal {
namespace {

/// A shorter run of blanks takes fewer bytes as spaces than as an erasure and a move.
constexpr int shortest_erasure = 12;

Cells row_of(const view::Canvas& canvas, int y) {
  return {&canvas.at(0, y), static_cast<std::size_t>(canvas.size().columns)};
}

bool has_disputed(Cells row) {
  while (!row.empty() && !is_disputed(row)) row = row.subspan(1);
  return !row.empty();
}

/// In many fonts a block reaches a hair into the cells beside it, and that stays when it goes.
bool needs_sending(Cells row, Cells old_row, int x) {
  if (old_row.empty() || !look_alike(row[x], old_row[x])) return true;
  const auto has_lost_block = [&](int other) {
    return other >= 0 && other < std::ssize(row) && is_block(old_row[other]) &&
           look_alike(row[other], row[x]);
  };
  return row[x].glyph[0] == U' ' && (has_lost_block(x - 1) || has_lost_block(x + 1));
}

}  // namespace

Plotter::Plotter()
    : erases_in_color_(has_feature("bce")),
      scrolls_at_corner_(has_feature("am") && !has_feature("xenl")),
      erase_to_end_(capability("el")) {}

std::string Plotter::plot(const view::Canvas& canvas) {
  const view::Size size = canvas.size();
  if (shown_.size() != size) {
    pen_.clean(bytes_);
    bytes_ += capability("clear");
    shown_ = view::Canvas(size);
  }
  cursor_y_ = -1;
  for (int y = 0; y < size.rows && size.columns > 0; ++y) {
    const Cells row = row_of(canvas, y);
    const Cells old_row = row_of(shown_, y);
    if (std::ranges::equal(row, old_row)) continue;
    // A disputed glyph may have spilled into the cells beside it, so its whole row is sent.
    const bool is_unsure = has_disputed(row) || has_disputed(old_row);
    plot_row(y, row, is_unsure ? Cells() : old_row);
    if (is_unsure) stamp_disputed(y, row);
  }
  shown_ = canvas;
  return std::exchange(bytes_, {});
}

/// With no old row, every cell is sent.
void Plotter::plot_row(int y, Cells row, Cells old_row) {
  for (int x = 0; x < std::ssize(row); ++x) {
    const view::Cell& cell = row[x];
    if (cell.glyph[0] == 0 || !needs_sending(row, old_row, x)) continue;
    const Cells rest = row.subspan(x);
    if (const int erased = erase(x, y, rest); erased > 0) {
      x += erased - 1;
    } else if (is_disputed(rest)) {
      write(x, y, {{stand_in_for(cell)}}, 1, cell.style);
      if (width_of_first(rest) == 2) write(x + 1, y, {}, 1, cell.style);
    } else {
      write(x, y, cell, width_of_first(rest),
            thriftiest_style(rest, pen_.style(), pen_.is_nimble()));
    }
  }
}

/// Each is drawn last and by itself, so that its width can move nothing else.
void Plotter::stamp_disputed(int y, Cells row) {
  for (int x = 0; x < std::ssize(row); ++x) {
    if (!is_disputed(row.subspan(x))) continue;
    cursor_y_ = -1;
    write(x, y, row[x], 1, row[x].style);
    cursor_y_ = -1;
  }
}

/// Erases the blanks that begin here, if that pays, and returns how many there were.
int Plotter::erase(int x, int y, Cells rest) {
  const view::Ink paper = rest.front().style.paper;
  if (paper != view::default_ink && !erases_in_color_) return 0;
  const auto end = std::ranges::find_if_not(
      rest, [&](const view::Cell& cell) { return shows_only_paper(cell, paper); });
  const auto count = static_cast<int>(end - rest.begin());
  const bool is_all = end == rest.end() && count > std::ssize(erase_to_end_);
  if (!is_all && count < shortest_erasure) return 0;
  const std::string erasure = is_all ? erase_to_end_ : capability("ech", count);
  if (erasure.empty()) return 0;
  move_to(x, y);
  pen_.change_to({pen_.style().ink, paper, pen_.style().bold}, bytes_);
  bytes_ += erasure;
  return count;
}

void Plotter::write(int x, int y, const view::Cell& cell, int width, view::Style style) {
  const bool ends_row = x + width >= shown_.size().columns;
  if (scrolls_at_corner_ && ends_row && y + 1 == shown_.size().rows) return;
  move_to(x, y);
  pen_.change_to(style, bytes_);
  for (const char32_t character : cell.glyph) {
    if (character != 0) bytes_ += to_utf8(character);
  }
  cursor_x_ += width;
  if (ends_row) cursor_y_ = -1;  // Terminals differ in where that leaves the cursor.
}

void Plotter::move_to(int x, int y) {
  if (y == cursor_y_ && x == cursor_x_) return;
  const std::string step = y == cursor_y_ && x > cursor_x_ ? capability("cuf", x - cursor_x_) : "";
  bytes_ += step.empty() ? capability("cup", y, x) : step;
  cursor_x_ = x;
  cursor_y_ = y;
}

}  // namespace slidestop::terminal

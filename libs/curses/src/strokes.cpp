#include "strokes.hpp"

namespace slidestop::terminal {
namespace {

using Kind = Stroke::Kind;

/// Fewer blanks take fewer bytes as spaces than as an erasure and a move.
constexpr int shortest_erasure = 8;

/// Writing this many bytes again is no dearer than moving past them.
constexpr int longest_rewrite = 4;

/// In many fonts a block reaches a hair into the cells beside it, and that stays when it goes.
bool needs_sending(Cells row, Cells old_row, int x) {
  if (old_row.empty() || !look_alike(row[x], old_row[x])) return true;
  const auto has_lost_block = [&](int other) {
    return other >= 0 && other < std::ssize(row) && is_block(old_row[other]) &&
           look_alike(row[other], row[x]);
  };
  return row[x].glyph[0] == U' ' && (has_lost_block(x - 1) || has_lost_block(x + 1));
}

/// Returns false if the cell cannot be written in the stroke's style.
bool take_in(Stroke& stroke, const view::Cell& cell) {
  if (is_blank(cell)) return cell.style.paper == stroke.style.paper && !stroke.style.reverse;
  const bool has_ink = stroke.kind != Kind::blanks;
  if (has_ink ? cell.style != stroke.style
              : cell.style.paper != stroke.style.paper || cell.style.reverse) {
    return false;
  }
  stroke.style = cell.style;
  stroke.kind = is_block(cell) && stroke.kind != Kind::text ? Kind::picture : Kind::text;
  return true;
}

}  // namespace

void Strokes::add_row(int y, Cells row, Cells old_row) {
  y_ = y;
  row_ = row;
  showing_.resize(row.size());
  for (int x = 0; x < std::ssize(row); ++x) {
    const bool is_right_half = x > 0 && row[x].glyph[0] == 0;
    const bool must_go = is_right_half ? is_stale(x - 1) : needs_sending(row, old_row, x);
    showing_[x] = must_go ? Showing::stale : Showing::fresh;
  }
  add_erasures();
  for (int x = 0; x < std::ssize(row);) {
    x += is_stale(x) ? details.emplace_back(stroke_from(x)).width : 1;
  }
}

/// It has no width if it would not pay. One that may cover goes on under other stale cells.
Stroke Strokes::erasure_from(int x, bool may_cover) const {
  const view::Ink paper = row_[x].style.paper;
  Stroke erasure{x, y_, 0, {.paper = paper}, Kind::erasure};
  if (paper != view::default_ink && !eraser_.has_color) return erasure;
  int blanks = 0;
  int after_blanks = x;
  int end = x;
  for (; end < std::ssize(row_); ++end) {
    if (!shows_only_paper(row_[end], paper)) {
      if (!may_cover || !is_stale(end)) break;
    } else if (is_stale(end)) {
      ++blanks;
      after_blanks = end + 1;
    }
  }
  const bool ends_row = eraser_.ends_rows && end == std::ssize(row_);
  if (blanks >= shortest_erasure && (ends_row || eraser_.has_width)) {
    erasure.width = (ends_row ? end : after_blanks) - x;
  }
  return erasure;
}

void Strokes::add_erasures() {
  int ground_ends = 0;
  for (int x = 0; x < std::ssize(row_); ++x) {
    if (!is_stale(x) || !is_blank(row_[x])) continue;
    // An erasure that did not pay from the blank before this one will not pay from here.
    if (x > 0 && is_stale(x - 1) && look_alike(row_[x - 1], row_[x])) continue;
    const bool is_ground = x >= ground_ends;
    const Stroke erasure = erasure_from(x, is_ground);
    if (erasure.width == 0) continue;
    (is_ground ? grounds : details).push_back(erasure);
    if (is_ground) ground_ends = x + erasure.width;
    for (int erased = x; erased < x + erasure.width; ++erased) {
      if (shows_only_paper(row_[erased], erasure.style.paper)) showing_[erased] = Showing::fresh;
    }
  }
}

Stroke Strokes::stroke_from(int x) const {
  Stroke stroke{x, y_, 0, {.paper = row_[x].style.paper}};
  if (!is_blank(row_[x])) stroke = {x, y_, 0, row_[x].style, Kind::picture};
  Stroke longer = stroke;
  for (int rewritten = 0; x < std::ssize(row_) && rewritten <= longest_rewrite;) {
    const view::Cell& cell = row_[x];
    if (!take_in(longer, cell)) break;
    longer.width += width_of_first(row_.subspan(x));
    rewritten = is_stale(x) ? 0 : rewritten + (cell.glyph[0] <= U'~' ? 1 : 3);
    if (is_stale(x)) stroke = longer;
    x = longer.x + longer.width;
  }
  return stroke;
}

}  // namespace slidestop::terminal

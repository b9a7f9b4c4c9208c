#include "quadrants.hpp"

#include <algorithm>

namespace slidestop::slide5::ui {
namespace {

using view::inherited_ink;
using view::Ink;

/// The four pixels of a cell, in reading order.
using Quarters = std::array<Ink, 4>;

/// By the pixels that are inked, with the upper left one as the lowest bit.
constexpr std::u32string_view quadrants = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/// See-through only if they all are.
Ink commonest(const Quarters& inks) {
  return *std::ranges::max_element(
      inks, {}, [&](Ink ink) { return ink == inherited_ink ? 0 : std::ranges::count(inks, ink); });
}

void paint_cell(view::Canvas& canvas, int x, int y, const Quarters& inks) {
  const Ink ink = commonest(inks);
  const view::Cell& cell = canvas.at(x, y);
  const std::array floor{cell.style.paper,
                         cell.glyph[0] == U'▄' ? cell.style.ink : cell.style.paper};

  // An outline matters more than shading, so the floor is the paper wherever it shows.
  const bool shows_floor = std::ranges::count(inks, inherited_ink) > 0;
  Quarters rest{};
  unsigned inked = 0;
  for (unsigned quarter = 0; quarter < inks.size(); ++quarter) {
    const bool is_inked = shows_floor ? inks[quarter] != inherited_ink : inks[quarter] == ink;
    inked |= (is_inked ? 1U : 0U) << quarter;
    const Ink other = shows_floor ? floor[quarter / 2] : inks[quarter];
    rest[quarter] = is_inked ? inherited_ink : other;
  }
  const Ink other = commonest(rest);
  if (other == inherited_ink) return canvas.put_halves(x, y, ink, ink);
  // Many fonts leave a seam above an upper half block, but not under a lower one.
  if (quadrants[inked] == U'▀') return canvas.put_halves(x, y, ink, other);
  canvas.put(x, y, quadrants[inked], {ink, other});
}

}  // namespace

view::Picture fine_layer(Size cells) { return {2 * cells.columns, 2 * cells.rows}; }

view::Picture as_fine(const view::Picture& picture) {
  view::Picture fine(2 * picture.width(), picture.height());
  for (int y = 0; y < fine.height(); ++y) {
    for (int x = 0; x < fine.width(); ++x) fine.set(x, y, picture.at(x / 2, y));
  }
  return fine;
}

void stamp_fine(view::Picture& layer, const view::Picture& thing, Point centre) {
  layer.stamp(thing, 2 * centre.x + 1 - thing.width() / 2, centre.y - (thing.height() + 1) / 2);
}

void paint_fine(view::Canvas& canvas, const view::Picture& layer, Rect rect) {
  const Rect seen = rect.within(canvas.area());
  for (int row = seen.y; row < seen.bottom(); ++row) {
    for (int column = seen.x; column < seen.right(); ++column) {
      const int x = 2 * (column - rect.x);
      const int y = 2 * (row - rect.y);
      const Quarters inks{layer.at(x, y), layer.at(x + 1, y), layer.at(x, y + 1),
                          layer.at(x + 1, y + 1)};
      const bool is_even = inks[0] == inks[1] && inks[0] == inks[2] && inks[0] == inks[3];
      if (is_even && inks[0] == inherited_ink) continue;
      is_even ? canvas.put_halves(column, row, inks[0], inks[0])
              : paint_cell(canvas, column, row, inks);
    }
  }
}

}  // namespace slidestop::slide5::ui

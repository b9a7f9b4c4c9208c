#include "quadrants.hpp"

#include <algorithm>

namespace slidestop::slide5::ui {
namespace {

using view::inherited_ink;
using view::Ink;

/// The four pixels of a cell, in reading order.
using CellPixels = std::array<Ink, 4>;

/// Indexed by a bit mask of the inked pixels, with the upper left one as the lowest bit.
constexpr std::u32string_view quadrant_glyphs = U" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/// Returns the transparent ink only if all four pixels are transparent.
Ink most_common(const CellPixels& inks) {
  return *std::ranges::max_element(
      inks, {}, [&](Ink ink) { return ink == inherited_ink ? 0 : std::ranges::count(inks, ink); });
}

void paint_cell(view::Canvas& canvas, int x, int y, const CellPixels& inks) {
  const Ink ink = most_common(inks);
  const view::Cell& cell = canvas.at(x, y);
  const std::array background{cell.style.paper,
                              cell.glyph[0] == U'▄' ? cell.style.ink : cell.style.paper};

  // The outline matters more than shading, so any background that shows becomes the paper.
  const bool shows_background = std::ranges::count(inks, inherited_ink) > 0;
  CellPixels rest{};
  unsigned inked = 0;
  for (unsigned quadrant = 0; quadrant < inks.size(); ++quadrant) {
    const bool is_inked =
        shows_background ? inks[quadrant] != inherited_ink : inks[quadrant] == ink;
    inked |= (is_inked ? 1U : 0U) << quadrant;
    const Ink other = shows_background ? background[quadrant / 2] : inks[quadrant];
    rest[quadrant] = is_inked ? inherited_ink : other;
  }
  const Ink other = most_common(rest);
  if (other == inherited_ink) return canvas.put_halves(x, y, ink, ink);
  // Many fonts leave a seam above an upper half block, but not under a lower one.
  if (quadrant_glyphs[inked] == U'▀') return canvas.put_halves(x, y, ink, other);
  canvas.put(x, y, quadrant_glyphs[inked], {ink, other});
}

}  // namespace

view::Picture quadrant_layer(Size cells) { return {2 * cells.columns, 2 * cells.rows}; }

view::Picture to_quadrants(const view::Picture& picture) {
  view::Picture wide(2 * picture.width(), picture.height());
  for (int y = 0; y < wide.height(); ++y) {
    for (int x = 0; x < wide.width(); ++x) wide.set(x, y, picture.at(x / 2, y));
  }
  return wide;
}

void stamp_quadrants(view::Picture& layer, const view::Picture& sprite, BoardPoint centre) {
  layer.stamp(sprite, 2 * centre.x + 1 - sprite.width() / 2, centre.y - (sprite.height() + 1) / 2);
}

void paint_quadrants(view::Canvas& canvas, const view::Picture& layer, Rect rect) {
  const Rect visible = rect.within(canvas.area());
  for (int row = visible.y; row < visible.bottom(); ++row) {
    for (int column = visible.x; column < visible.right(); ++column) {
      const int x = 2 * (column - rect.x);
      const int y = 2 * (row - rect.y);
      const CellPixels inks{layer.at(x, y), layer.at(x + 1, y), layer.at(x, y + 1),
                            layer.at(x + 1, y + 1)};
      const bool is_uniform = inks[0] == inks[1] && inks[0] == inks[2] && inks[0] == inks[3];
      if (is_uniform && inks[0] == inherited_ink) continue;
      is_uniform ? canvas.put_halves(column, row, inks[0], inks[0])
                 : paint_cell(canvas, column, row, inks);
    }
  }
}

}  // namespace slidestop::slide5::ui

#include "pixels.hpp"

namespace slidestop::view {

void paint_pixel(Canvas& canvas, int x, int y, Ink ink) {
  constexpr char32_t lower_half = U'▄';
  if (y < 0 || !canvas.area().contains(x, y / 2)) return;
  const Cell& cell = canvas.at(x, y / 2);
  Ink upper = cell.style.paper;
  Ink lower = cell.glyph[0] == lower_half ? cell.style.ink : cell.style.paper;
  (y % 2 == 0 ? upper : lower) = ink;
  canvas.put(x, y / 2, upper == lower ? U' ' : lower_half, {lower, upper});
}

void paint_solid_pixel(Canvas& canvas, int x, int y, Ink ink) {
  paint_pixel(canvas, x, y, ink);
  if (y >= 0 && canvas.area().contains(x, y / 2) && canvas.at(x, y / 2).style == Style{ink, ink}) {
    canvas.put(x, y / 2, U'█', {});
  }
}

}  // namespace slidestop::view

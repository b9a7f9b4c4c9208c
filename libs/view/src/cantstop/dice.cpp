#include "cantstop/dice.hpp"

#include <fmt/format.h>

#include <array>

#include "pixels.hpp"

namespace slidestop::view {
namespace {

/// The three rows of each face, one after another.
constexpr std::array<std::string_view, 7> faces{"....?....", "....o....", "o.......o", "o...o...o",
                                                "o.o...o.o", "o.o.o.o.o", "o.oo.oo.o"};

Rect die_at(const CantStopLayout& layout, int index, bool paired) {
  const int width = layout.big_dice ? 9 : 7;
  const int gap = layout.big_dice ? 2 : 1;
  const int between_pairs = paired && index >= 2 ? 1 : 0;
  return {layout.dice.x + index * (width + gap) + between_pairs, layout.dice.y + 1, width, 3};
}

void draw_die(const Painter& painter, Rect rect, int face, Style style) {
  painter.canvas.fill(rect, style);
  if (painter.has_pixels() && rect.width > 7) {
    for (int x = rect.x; x < rect.right(); ++x) {
      for (const int y : {2 * rect.y - 1, 2 * rect.bottom()})
        paint_pixel(painter.canvas, x, y, style.paper);
    }
  }
  for (int place = 0; place < 9; ++place) {
    const char mark = faces.at(face)[place];
    if (mark == '.') continue;
    const char32_t pip = painter.unicode ? U'●' : U'*';
    painter.canvas.put(rect.x + rect.width / 2 + 2 * (place % 3 - 1), rect.y + place / 3,
                       mark == 'o' ? pip : U'?', style);
  }
}

}  // namespace

void draw_dice(const Painter& painter, const CantStopLayout& layout, const cantstop::Dice& dice) {
  for (int index = 0; index < std::ssize(dice); ++index) {
    draw_die(painter, die_at(layout, index, false), dice[index],
             dice[index] == 0 ? painter.palette.bar : painter.palette.dice[0]);
  }
}

void draw_paired_dice(const Painter& painter, const CantStopLayout& layout,
                      const cantstop::Pairing& pairing) {
  for (const int pair : {0, 1}) {
    const Rect first = die_at(layout, 2 * pair, true);
    const Rect second = die_at(layout, 2 * pair + 1, true);
    const int left = pairing.dice[2 * pair];
    const int right = pairing.dice[2 * pair + 1];
    draw_die(painter, first, left, painter.palette.dice[pair]);
    draw_die(painter, second, right, painter.palette.dice[pair]);
    const bool plays = pairing.steps[pair] == cantstop::Step::played;
    painter.line({first.x, first.bottom() + (layout.big_dice ? 1 : 0), second.right() - first.x, 1},
                 fmt::format("{} + {} = {}{}", left, right, left + right, plays ? "" : " ×"),
                 plays ? Style{}.in_bold() : painter.palette.faint, Align::centre);
  }
}

}  // namespace slidestop::view

#include "widgets/portrait_card.hpp"

#include "view/lettering.hpp"
#include "widgets/portraits.hpp"

namespace slidestop::view {
namespace {

void draw_island(const Brush& brush, Rect rect) {
  if (!brush.has_pixels()) return;
  const ArtPalette& art = brush.palette.art;
  Picture rock(rect.size());
  for (int y = 0; y < rock.height(); ++y) {
    const int inset = (y + 1) * rect.width / (2 * rock.height() + 3);
    const int middle = rect.width * 3 / 5 - y / 2;
    rock.fill({inset, y, rect.width - 2 * inset, 1}, art.rock.light);
    rock.fill({middle, y, rect.width - middle - inset, 1}, art.rock.body);
  }
  rock.paint(brush.canvas, rect.x, rect.y);
}

/// The picture for a row that adds a player.
void draw_plus(const Brush& brush, Rect rect) {
  if (!brush.has_pixels()) {
    brush.line(rect.row(rect.height / 2), "+", brush.palette.strong, Align::centre);
    return;
  }
  const Picture plus =
      lettering("+", brush.palette.strong.ink, Font::large).scaled(face_scale(brush, rect.size()));
  const Rect place = rect.centred(plus.width(), plus.rows());
  plus.paint(brush.canvas, place.x, place.y);
}

}  // namespace

void draw_portrait_card(const Brush& brush, const app::Row& row, const Phrase& name, Rect rect,
                        bool selected) {
  const Palette& palette = brush.palette;
  constexpr int largest_scale = 4;
  const int scale = std::min(largest_scale, face_scale(brush, {rect.width - 3, rect.height - 4}));
  const int face = portrait_size.rows * scale;
  rect = rect.centred(std::min(rect.width - 1, portrait_size.columns * scale + 6),
                      std::min(rect.height, face + scale + 2));
  if (row.look.portrait.empty()) {
    draw_plus(brush, rect.cut_top(face));
  } else {
    draw_face(brush, rect.cut_top(face), row.look.portrait,
              row.look.color ? palette.of(*row.look.color).name : palette.text);
  }
  const Style unselected = row.look.color ? palette.of(*row.look.color).piece : palette.raised;
  const Style style = selected && !row.look.color ? palette.selected : unselected;
  Rect plate = rect.cut_top(1);
  brush.canvas.fill(plate, style);
  brush.line(plate.cut_left(1), selected ? "▸" : "", style);
  brush.line(plate.cut_right(1), selected ? "◂" : "", style);
  brush.line(plate, name, style, Align::centre);
  draw_island(brush, rect);
}

}  // namespace slidestop::view

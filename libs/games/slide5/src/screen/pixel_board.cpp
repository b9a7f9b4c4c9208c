#include <cmath>
#include <string>

#include "screen/boards.hpp"
#include "screen/chips.hpp"
#include "screen/frame.hpp"
#include "screen/places.hpp"
#include "screen/trays.hpp"
#include "view/lettering.hpp"
#include "view/sprite.hpp"

namespace slidestop::assets {
std::string_view slide5_sprites();
}

namespace slidestop::slide5::ui {
namespace {

using view::Ink;
using view::Picture;

// From these units up, a thing is drawn in pixels and not as a glyph.
constexpr int unit_for_arrows = 6;
constexpr int unit_for_digits = 8;
constexpr int unit_for_large_digits = 11;

class PixelBoard {
 public:
  PixelBoard(const view::Brush& brush, const Layout& layout, const Tableau& tableau)
      : brush_(brush),
        art_(brush.palette.art),
        layout_(layout),
        tableau_(tableau),
        picture_(layout.rect.size()),
        diameter_(chip_diameter(layout.unit)) {}

  void draw() {
    const std::array trays{Tray(brush_, layout_, Side::x), Tray(brush_, layout_, Side::o)};
    for (const Tray& tray : trays) {
      if (tableau_.has_trays) tray.paint(picture_, tableau_);
    }
    paint_frame(picture_, brush_.palette, layout_, tableau_);
    for (int slot = 1; slot <= slot_count; ++slot) paint_slot(slot);
    paint_chips();
    picture_.paint(brush_.canvas, layout_.rect.x, layout_.rect.y);
    for (const Tray& tray : trays) {
      if (tableau_.has_trays) tray.write(tableau_);
    }
    for (int slot = 1; slot <= slot_count && tableau_.has_numbers; ++slot) write_slot(slot);
    if (tableau_.rolling) draw_rolling_chip(trays[index_of(tableau_.rolling->side)]);
  }

 private:
  const view::SeatInks& inks_of(Side side) const {
    return brush_.palette.of(tableau_.colors[index_of(side)]);
  }

  void stamp(const Picture& thing, Point centre) {
    picture_.stamp(thing, centre.x - thing.width() / 2, centre.y - thing.height() / 2);
  }

  void paint_chips() {
    std::array<Picture, 2> chips;
    for (const Side side : {Side::x, Side::o}) {
      chips[index_of(side)] = chip_picture(side, diameter_, inks_of(side).ramp());
    }
    for (int cell = 0; cell < cell_count; ++cell) {
      const std::optional<Side> side = tableau_.chip_at(cell);
      if (side) stamp(chips[index_of(*side)], layout_.centre_of(cell));
    }
    for (const LaneChip& chip : tableau_.sliding) stamp(chips[index_of(chip.side)], layout_.at(chip));
    if (tableau_.last) {
      const int size = layout_.unit < unit_for_digits ? 1 : 3;
      stamp(spot_picture(size, art_.fresh.body), layout_.at(*tableau_.last));
    }
    if (const auto& ghost = tableau_.ghost) {
      const Ink ink = inks_of(ghost->side).light;
      stamp(chip_picture(ghost->side, (diameter_ / 2) | 1 , {ink, ink, ink}), layout_.at(*ghost));
    }
    if (const auto& waiting = tableau_.waiting) {
      stamp(chips[index_of(waiting->side)], layout_.at(*waiting));
    }
  }

  bool is_waiting_in(int slot) const { return tableau_.waiting && tableau_.waiting->slot == slot; }

  /// A slot's number and arrow take the colour of whoever has just used it.
  view::Style style_of_slot(int slot) const {
    if (slot == tableau_.starred_slot) return brush_.palette.advice.in_bold();
    if (tableau_.last && tableau_.last->slot == slot) return inks_of(tableau_.last->side).name.in_bold();
    return brush_.palette.strong;
  }

  /// Beyond the arrow, clear of the frame.
  Point number_place(int slot) const { return layout_.along(slot, -1.4); }

  /// Beside a chip that may be waiting there, or above it where the board's rectangle ends.
  Point star_place(int slot, int width) const {
    const Point chip = layout_.along(slot, -1);
    const int apart = diameter_ / 2 + width / 2 + 1 + layout_.unit / 2;
    if (slot == 1 || slot == slot_count) return {number_place(slot).x, chip.y - apart};
    return {chip.x + (is_left(slot) ? -apart : apart), chip.y};
  }

  void paint_slot(int slot) {
    if (layout_.unit < unit_for_arrows) return;
    const Point tip = layout_.along(slot, -0.6);
    const int back = is_left(slot) ? -1 : 1;
    const int length = layout_.unit / 3;
    const Ink ink = art_.ghost.light;
    picture_.line(tip.x, tip.y, tip.x + back * length, tip.y, ink);
    picture_.line(tip.x, tip.y, tip.x, tip.y - length, ink);
    picture_.line(tip.x, tip.y, tip.x + back * length, tip.y - length, ink);
    if (slot != tableau_.starred_slot) return;
    const char* const name = layout_.unit < unit_for_large_digits ? "star-small" : "star-large";
    const Picture star = view::find_sprite(assets::slide5_sprites(), name).picture(art_.gold);
    stamp(star, star_place(slot, star.width()));
  }

  void write_slot(int slot) const {
    const std::string number = std::to_string(slot);
    const int digits = static_cast<int>(number.size());
    if (slot == tableau_.starred_slot && layout_.unit < unit_for_arrows) {
      const Point at = star_place(slot, 1);
      brush_.canvas.put(layout_.column_of(at), layout_.row_of(at), U'★', {art_.gold.body});
    }
    const Point at = layout_.along(slot, -1);
    const int row = layout_.row_of(at);
    if (is_waiting_in(slot)) {
      const view::Style piece = inks_of(tableau_.waiting->side).piece;
      const view::Style hole = brush_.palette.strong.on(art_.lit.shade);
      brush_.canvas.write(layout_.column_of(at) - digits / 2, row, number,
                          tableau_.waiting->side == Side::x ? piece : hole);
      return;
    }
    const view::Style style = style_of_slot(slot).on(brush_.palette.base.paper);
    if (layout_.unit < unit_for_arrows) {
      brush_.canvas.write(layout_.column_of(at) - (is_left(slot) ? 1 : 0), row,
                          is_left(slot) ? number + "↘" : "↙" + number, style);
      return;
    }
    const Point place = number_place(slot);
    brush_.canvas.write(layout_.column_of(place), layout_.row_of(place), number, style);
  }

  /// It lies over the trays' glyphs too, so it has a picture of its own.
  void draw_rolling_chip(const Tray& tray) const {
    const LaneChip& chip = *tableau_.rolling;
    const Point home = tray.socket(tableau_.hands[index_of(chip.side)]);
    const Point at = layout_.on_way_home(chip, home, tableau_.rolled);
    const double shrunk = std::lerp(diameter_, std::max(3, tray.diameter()), tableau_.rolled);
    const int size = static_cast<int>(std::lround(shrunk));
    Picture layer(layout_.rect.size());
    layer.stamp(chip_picture(chip.side, size, inks_of(chip.side).ramp()), at.x - size / 2,
                at.y - size / 2);
    layer.paint(brush_.canvas, layout_.rect.x, layout_.rect.y);
  }

  const view::Brush& brush_;
  const view::Scenery& art_;
  const Layout& layout_;
  const Tableau& tableau_;
  Picture picture_;
  int diameter_;
};

}  // namespace

void draw_in_pixels(const view::Brush& brush, const Layout& layout, const Tableau& tableau) {
  PixelBoard(brush, layout, tableau).draw();
}

}  // namespace slidestop::slide5::ui

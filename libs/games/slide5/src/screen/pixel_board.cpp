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

// From these units up, the stars and the slots' numbers are drawn in pixels and not as glyphs.
constexpr int unit_for_stars = 6;
constexpr int unit_for_digits = 8;
constexpr int unit_for_large_signs = 11;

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
    for (int slot = 1; slot <= slot_count; ++slot) paint_arrow(slot);
    paint_chips();
    for (int slot = 1; slot <= slot_count && tableau_.has_numbers; ++slot) paint_number(slot);
    paint_star();
    picture_.paint(brush_.canvas, layout_.rect.x, layout_.rect.y);
    for (const Tray& tray : trays) {
      if (tableau_.has_trays) tray.write(tableau_);
    }
    for (int slot = 1; slot <= slot_count && tableau_.has_numbers; ++slot) write_number(slot);
    write_star();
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
    for (const LaneChip& chip : tableau_.sliding)
      stamp(chips[index_of(chip.side)], layout_.at(chip));
    if (tableau_.last) {
      const Point at = layout_.at(*tableau_.last);
      const int arm = layout_.unit / 8 + layout_.unit / 12;
      const bool is_on_disc = tableau_.chip_at(lane_of(tableau_.last->slot).front()) == Side::x;
      const Ink ink = is_on_disc ? view::white : art_.fresh.body;
      picture_.line(at.x - arm, at.y, at.x + arm, at.y, ink);
      picture_.line(at.x, at.y - arm, at.x, at.y + arm, ink);
    }
    if (const auto& ghost = tableau_.ghost) {
      const Ink ink = inks_of(ghost->side).light;
      stamp(chip_picture(ghost->side, (diameter_ / 2 + 1) | 1, {ink, ink, ink}),
            layout_.at(*ghost));
    }
    if (const auto& waiting = tableau_.waiting) {
      stamp(chips[index_of(waiting->side)], layout_.at(*waiting));
    }
  }

  bool is_waiting_in(int slot) const { return tableau_.waiting && tableau_.waiting->slot == slot; }

  /// A slot's number and arrow take the colour of whoever has just used it.
  view::Style style_of_slot(int slot) const {
    if (slot == tableau_.starred_slot) return brush_.palette.advice.in_bold();
    if (tableau_.last && tableau_.last->slot == slot)
      return inks_of(tableau_.last->side).name.in_bold();
    return brush_.palette.strong;
  }

  /// On a waiting chip the number is in the middle. Otherwise it stands clear of the frame.
  Point number_place(int slot) const {
    if (is_waiting_in(slot) || layout_.unit < unit_for_stars) return layout_.along(slot, -1);
    return layout_.along(slot, layout_.unit < unit_for_digits ? -1.2 : -1.25);
  }

  /// Beside a chip that may be waiting there, or above it where the board's rectangle ends.
  Point star_place(int width) const {
    const int slot = tableau_.starred_slot;
    const Point chip = layout_.along(slot, -1);
    const int apart = diameter_ / 2 + width / 2 + 2;
    if (slot == 1 || slot == slot_count) return {chip.x, chip.y - apart};
    return {chip.x + (is_left(slot) ? -apart : apart),
            chip.y - (slot == 5 || slot == 6 ? 0 : width / 2)};
  }

  void paint_arrow(int slot) {
    if (layout_.unit < unit_for_digits) return;
    const Point tip = layout_.along(slot, -0.6);
    const int length = layout_.unit / 4;
    const Ink ink = brush_.palette.strong.ink;
    picture_.line(tip.x, tip.y, tip.x + (is_left(slot) ? -length : length), tip.y, ink);
    picture_.line(tip.x, tip.y, tip.x, tip.y - length, ink);
    if (layout_.unit < unit_for_large_signs) return;
    const Point tail = layout_.along(slot, -0.93);
    picture_.line(tip.x, tip.y, tail.x, tail.y, ink);
  }

  void paint_number(int slot) {
    if (layout_.unit < unit_for_digits) return;
    Ink ink = style_of_slot(slot).ink;
    if (is_waiting_in(slot)) {
      // A ring's hole is too small for the digits, so they lie on a plate.
      const view::SeatInks& inks = inks_of(tableau_.waiting->side);
      const bool is_ring = tableau_.waiting->side == Side::o;
      if (is_ring) stamp(spot_picture(diameter_ - 2, view::black), number_place(slot));
      ink = is_ring ? view::white : inks.piece.ink;
    }
    const bool is_crowded = slot == slot_count && is_waiting_in(slot);
    const bool is_large = layout_.unit >= unit_for_large_signs && !is_crowded;
    const Picture number = view::lettering(std::to_string(slot), ink,
                                           is_large ? view::Font::large : view::Font::small);
    Point at = number_place(slot);
    if (slot == slot_count && !is_crowded) at.x += number.width() / 4 + 1;
    if (!is_waiting_in(slot)) at.x += (is_left(slot) ? -1 : 1) * (is_large ? 2 : 0);
    stamp(number, at);
  }

  void write_number(int slot) const {
    if (layout_.unit >= unit_for_digits) return;
    const std::string number = std::to_string(slot);
    const Point at = number_place(slot);
    const int column = layout_.column_of(at);
    if (is_waiting_in(slot)) {
      const bool is_ring = tableau_.waiting->side == Side::o;
      brush_.canvas.write(column - (slot == slot_count ? 1 : 0), layout_.row_of(at), number,
                          is_ring ? brush_.palette.strong : inks_of(Side::x).piece);
      return;
    }
    brush_.canvas.write(column - (is_left(slot) ? 1 : 0), layout_.row_of(at), slot_label(slot),
                        style_of_slot(slot).on(brush_.palette.base.paper));
  }

  void paint_star() {
    if (tableau_.starred_slot == 0 || layout_.unit < unit_for_stars) return;
    const char* const name = layout_.unit < unit_for_large_signs ? "star-small" : "star-large";
    const Picture star = view::find_sprite(assets::slide5_sprites(), name).picture(art_.gold);
    stamp(star, star_place(star.width()));
  }

  void write_star() const {
    if (tableau_.starred_slot == 0 || layout_.unit >= unit_for_stars) return;
    const Point at = star_place(1);
    brush_.canvas.write(layout_.column_of(at), layout_.row_of(at), "★", {art_.gold.body});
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

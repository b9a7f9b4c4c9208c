#include <cmath>

#include "boards.hpp"
#include "chips.hpp"
#include "coordinates.hpp"
#include "empty_board.hpp"
#include "quadrants.hpp"
#include "slot_labels.hpp"
#include "trays.hpp"

namespace slidestop::slide5::ui {
namespace {

using view::Ink;
using view::Picture;

/// Draws three layers: the background in square pixels, the chips in quadrant pixels, then text.
class PixelBoard {
 public:
  PixelBoard(const view::Brush& brush, const Layout& layout, const BoardModel& model)
      : brush_(brush),
        art_(brush.palette.art),
        layout_(layout),
        model_(model),
        diameter_(chip_diameter(layout.unit)),
        background_(layout.rect.size(),
                    model.has_background ? art_.table.body : view::inherited_ink),
        chips_(quadrant_layer(layout.rect.size())) {}

  void draw() {
    const SlotLabels labels(brush_, layout_, model_);
    const std::array trays{Tray(brush_, layout_, Side::x), Tray(brush_, layout_, Side::o)};
    for (const Tray& tray : trays) {
      if (model_.has_trays) tray.paint(background_, chips_, model_);
    }
    paint_empty_board(background_, brush_.palette, layout_, model_);
    labels.paint(background_);
    paint_chips();
    paint_ghost();
    paint_last_mark();
    labels.paint_on_chip(chips_);

    background_.paint(brush_.canvas, layout_.rect.x, layout_.rect.y);
    for (const Tray& tray : trays) {
      if (model_.has_trays) tray.write(model_);
    }
    if (model_.rolling) paint_rolling_chip(trays[index_of(model_.rolling->side)]);
    paint_quadrants(brush_.canvas, chips_, layout_.rect);
    labels.write();
    write_ghost();
    write_last_mark();
  }

 private:
  Picture chip(Side side, int diameter) const {
    return chip_picture(side, diameter, model_.inks_of(side, brush_.palette).ramp());
  }

  void paint_chips() {
    const std::array pictures{chip(Side::x, diameter_), chip(Side::o, diameter_)};
    const auto place = [&](Side side, BoardPoint at) {
      stamp_quadrants(chips_, pictures[index_of(side)], at);
    };
    for (int cell = 0; cell < cell_count; ++cell) {
      if (const auto side = model_.chip_at(cell)) place(*side, layout_.centre_of(cell));
    }
    for (const LaneChip& sliding : model_.sliding) place(sliding.side, layout_.at(sliding));
    if (const auto& waiting = model_.waiting) place(waiting->side, layout_.at(*waiting));
  }

  /// The chip shrinks, as it rolls, to the size of the chips in the tray.
  void paint_rolling_chip(const Tray& tray) {
    const LaneChip& rolling = *model_.rolling;
    const BoardPoint destination = tray.chip_centre(model_.hands[index_of(rolling.side)]);
    const double shrunk = std::lerp(diameter_, std::max(3, tray.diameter()), model_.rolled);
    stamp_quadrants(chips_, chip(rolling.side, static_cast<int>(std::lround(shrunk))),
                    layout_.rolling_point(rolling, destination, model_.rolled));
  }

  Ink ink_of_ghost() const {
    const view::SeatInks& inks = model_.inks_of(model_.ghost->side, brush_.palette);
    return art_.is_night ? inks.light : inks.body;
  }

  /// The ghost is much smaller than a chip, so that it is not mistaken for one.
  void paint_ghost() {
    if (!model_.ghost || layout_.unit < unit_for_digits) return;
    const int size = diameter_ - 2 * ((diameter_ + 1) / 4);
    stamp_quadrants(chips_, chip_shape(model_.ghost->side, size, ink_of_ghost()),
                    layout_.at(*model_.ghost));
  }

  void write_ghost() const {
    if (!model_.ghost || layout_.unit >= unit_for_digits) return;
    put(layout_.at(*model_.ghost), chip_glyph(brush_, model_.ghost->side),
        {ink_of_ghost(), art_.cursor.shade, true});
  }

  void put(BoardPoint at, char32_t glyph, view::Style style) const {
    brush_.canvas.put(layout_.column_of(at), layout_.row_of({at.x, at.y - 1}), glyph, style);
  }

  Ink ink_of_last_mark() const {
    const bool is_on_disc = model_.chip_at(lane_of(model_.last->slot).front()) == Side::x;
    return is_on_disc ? view::white : brush_.palette.strong.ink;
  }

  /// Marks the chip that went in last with a dot.
  void paint_last_mark() {
    if (!model_.last || layout_.unit < unit_for_large_chips) return;
    const int size = 2 + diameter_ % 2;
    stamp_quadrants(chips_, chip_shape(Side::x, size, ink_of_last_mark()),
                    layout_.at(*model_.last));
  }

  void write_last_mark() const {
    if (!model_.last || layout_.unit >= unit_for_large_chips) return;
    put(layout_.at(*model_.last), U'◆', {ink_of_last_mark()});
  }

  const view::Brush& brush_;
  const view::ArtPalette& art_;
  const Layout& layout_;
  const BoardModel& model_;
  int diameter_;
  Picture background_;
  Picture chips_;
};

}  // namespace

void draw_as_pixels(const view::Brush& brush, const Layout& layout, const BoardModel& model) {
  PixelBoard(brush, layout, model).draw();
}

}  // namespace slidestop::slide5::ui

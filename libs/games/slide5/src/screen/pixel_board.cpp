#include <algorithm>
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
        has_smooth_chips_(art_.is_smooth && diameter_ >= 8),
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
    if (art_.is_smooth) add_light_and_shade();
    labels.paint(background_);
    paint_hollows();
    paint_chips();
    paint_ghost();
    paint_last_mark();
    paint_push_arrows();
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
    write_push_arrows();
  }

 private:
  Picture chip(Side side, int diameter) const {
    return chip_picture(side, diameter, model_.inks_of(side, brush_.palette).ramp());
  }

  /// The light falls from above.
  void add_light_and_shade() {
    if (has_smooth_chips_) background_ = background_.smoothed();
    for (int y = 0; y < background_.height(); ++y) {
      const double shade = (art_.is_night ? 0.35 : 0.15) * (y - y % 2) / background_.height();
      for (int x = 0; x < background_.width(); ++x) background_.mix(x, y, art_.table.shade, shade);
    }
  }

  /// An empty cell has a hollow, unless it is lit.
  void paint_hollows() {
    const int size = diameter_ - 2 * std::max(1, diameter_ / 4);
    const Ink ink = art_.felt.shade;
    const Picture hollow = chip_shape(Side::x, size, ink);
    for (int cell = 0; cell < cell_count && !art_.is_minimal; ++cell) {
      if (model_.chip_at(cell) ||
          has_cell(model_.lit | model_.coach_cells | model_.own_fours | model_.won, cell))
        continue;
      if (has_smooth_chips_) {
        paint_smooth_chip(background_, Side::x, layout_.centre_of(cell), size, {ink, ink, ink});
      } else {
        stamp_quadrants(chips_, hollow, layout_.centre_of(cell));
      }
    }
  }

  void paint_chips() {
    const std::array pictures{chip(Side::x, diameter_), chip(Side::o, diameter_)};
    const auto place = [&](Side side, BoardPoint at) {
      if (!has_smooth_chips_) return stamp_quadrants(chips_, pictures[index_of(side)], at);
      paint_smooth_chip(background_, side, at, diameter_,
                        model_.inks_of(side, brush_.palette).ramp());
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

  /// The ghost is see-through, or else much smaller than a chip, so that it is not mistaken for
  /// one.
  void paint_ghost() {
    if (model_.ghost && art_.is_smooth) return paint_see_through(*model_.ghost);
    if (!model_.ghost || layout_.unit < unit_for_digits) return;
    const int size = diameter_ - 2 * ((diameter_ + 1) / 4);
    stamp_quadrants(chips_, chip_shape(model_.ghost->side, size, ink_of_ghost()),
                    layout_.at(*model_.ghost));
  }

  void paint_see_through(const LaneChip& ghost) {
    constexpr double opacity = 0.45;
    const view::Ramp ramp = model_.inks_of(ghost.side, brush_.palette).ramp();
    const BoardPoint at = layout_.at(ghost);
    if (has_smooth_chips_)
      return paint_smooth_chip(background_, ghost.side, at, diameter_, ramp, opacity);
    const Ink floor = model_.won != 0 ? art_.gold.body : art_.cursor.shade;
    stamp_quadrants(chips_,
                    chip_shape(ghost.side, diameter_, view::blend(floor, ramp.body, opacity)), at);
  }

  Ink ink_on_chip(int cell) const {
    return model_.chip_at(cell) == Side::x ? view::white : brush_.palette.strong.ink;
  }

  /// Each chip that the move would push has an arrow, which points along the lane.
  void paint_push_arrows() {
    const int size = diameter_ / 2 + 1 - diameter_ / 2 % 2;
    for (int depth = 0; depth < model_.pushed && layout_.unit >= unit_for_large_chips; ++depth) {
      const Ink ink = ink_on_chip(lane_of(model_.lit_slot)[depth]);
      Picture arrow(size, size);
      arrow.line(0, 0, size - 1, size - 1, ink);
      arrow.fill({size - 1, size / 3, 1, size}, ink);
      arrow.fill({size / 3, size - 1, size, 1}, ink);
      stamp_quadrants(chips_, to_quadrants(is_left(model_.lit_slot) ? arrow : arrow.mirrored()),
                      layout_.along(model_.lit_slot, depth));
    }
  }

  void write_push_arrows() const {
    for (int depth = 0; depth < model_.pushed && layout_.unit < unit_for_large_chips; ++depth) {
      put(layout_.along(model_.lit_slot, depth), is_left(model_.lit_slot) ? U'◢' : U'◣',
          {ink_on_chip(lane_of(model_.lit_slot)[depth])});
    }
  }

  void write_ghost() const {
    if (!model_.ghost || art_.is_smooth || layout_.unit >= unit_for_digits) return;
    put(layout_.at(*model_.ghost), chip_glyph(brush_, model_.ghost->side),
        {ink_of_ghost(), art_.cursor.shade, true});
  }

  void put(BoardPoint at, char32_t glyph, view::Style style) const {
    brush_.canvas.put(layout_.column_of(at), layout_.row_of({at.x, at.y - 1}), glyph, style);
  }

  Ink ink_of_last_mark() const { return ink_on_chip(lane_of(model_.last->slot).front()); }

  /// An arrow takes the mark's place.
  bool has_last_mark() const {
    return model_.last &&
           (model_.pushed == 0 || !has_cell(model_.lit, lane_of(model_.last->slot).front()));
  }

  /// Marks the chip that went in last with a dot.
  void paint_last_mark() {
    if (!has_last_mark() || layout_.unit < unit_for_large_chips) return;
    const int size = 2 + diameter_ % 2;
    stamp_quadrants(chips_, chip_shape(Side::x, size, ink_of_last_mark()),
                    layout_.at(*model_.last));
  }

  void write_last_mark() const {
    if (!has_last_mark() || layout_.unit >= unit_for_large_chips) return;
    put(layout_.at(*model_.last), U'◆', {ink_of_last_mark()});
  }

  const view::Brush& brush_;
  const view::ArtPalette& art_;
  const Layout& layout_;
  const BoardModel& model_;
  int diameter_;
  bool has_smooth_chips_;  ///< Smaller chips would blur, so they stay crisp.
  Picture background_;
  Picture chips_;
};

}  // namespace

void draw_as_pixels(const view::Brush& brush, const Layout& layout, const BoardModel& model) {
  PixelBoard(brush, layout, model).draw();
}

}  // namespace slidestop::slide5::ui

#include "trays.hpp"

#include "chips.hpp"
#include "quadrants.hpp"

namespace slidestop::slide5::ui {
namespace {

constexpr int chips_across = 4;
constexpr int smallest_diameter = 3;

/// The thickness of the tray's wall plus the gap inside it.
constexpr int rim = 2;

}  // namespace

Tray::Tray(const view::Brush& brush, const Layout& layout, Side side)
    : brush_(brush), layout_(layout), side_(side) {
  const int margin = std::max(0, layout.middle.x - 7 * layout.unit);
  const int floor = std::min(2 * layout.rect.height, layout.middle.y + 6 * layout.unit) & ~1;
  // The frame's edge is diagonal, so it limits the sum of a tray's width and height.
  const int available = layout.middle.x - margin + floor - layout.middle.y - 35 * layout.unit / 6;
  const int largest = std::min(available / (2 * chips_across), (3 * layout.unit + 2) / 4);
  if (brush.has_pixels() && largest > smallest_diameter) {
    pitch_ = largest;
    diameter_ = pitch_ - 1;
  }
  const int width = (chips_across - 1) * pitch_ + std::max(1, diameter_) + 2 * rim;
  const int height = chips_across * pitch_ + rim;
  const int left = side == Side::x ? margin : 2 * layout.middle.x + 1 - margin - width;
  box_ = {left, floor - height, width, height};
}

BoardPoint Tray::chip_centre(int index) const {
  const int width = std::max(1, diameter_);
  const int inward = rim + index % chips_across * pitch_;
  const int left = side_ == Side::x ? box_.x + inward : box_.right() - inward - width;
  const int bottom = box_.bottom() - rim - index / chips_across * pitch_;
  return {left + width / 2, bottom - std::max(1, diameter_ / 2)};
}

void Tray::paint(view::Picture& background, view::Picture& quadrants,
                 const BoardModel& model) const {
  const view::ArtPalette& art = brush_.palette.art;
  const view::SeatInks& inks = model.inks_of(side_, brush_.palette);
  background.fill(box_, model.to_move == side_ ? inks.body : art.wood.body);
  background.fill({box_.x + 1, box_.y, box_.width - 2, box_.height - 1}, art.felt.body);
  for (const int x : {box_.x, box_.right() - 1})
    background.set(x, box_.bottom() - 1, art.table.body);
  if (diameter_ == 0) return;
  const view::Picture chip = chip_picture(side_, diameter_, inks.ramp());
  const view::Picture empty_place = chip_shape(Side::x, diameter_, art.well.light);
  for (int index = 0; index < chips_per_side; ++index) {
    const BoardPoint at = chip_centre(index);
    // A chip with an even diameter has no middle column, so place it by its left edge.
    const view::Picture& sprite = index < model.hands[index_of(side_)] ? chip : empty_place;
    quadrants.stamp(sprite, 2 * (at.x - diameter_ / 2), at.y - (diameter_ + 1) / 2);
  }
}

void Tray::write(const BoardModel& model) const {
  if (diameter_ > 0) return;
  const view::Palette& palette = brush_.palette;
  const view::Style own = palette.of(model.colors[index_of(side_)]).name;
  if (!brush_.has_pixels()) {
    const view::Style wall = model.to_move == side_ ? own.in_bold() : palette.line;
    const Rect cells{layout_.column_of({box_.x, 0}), layout_.row_of({0, box_.y}), box_.width,
                     box_.height / 2};
    for (const int x : {cells.x, cells.right() - 1}) {
      brush_.canvas.fill({x, cells.y, 1, cells.height}, wall, U'│');
    }
    brush_.canvas.fill(cells.row(cells.height - 1), wall, U'─');
    brush_.canvas.put(cells.x, cells.bottom() - 1, U'╰', wall);
    brush_.canvas.put(cells.right() - 1, cells.bottom() - 1, U'╯', wall);
  }
  for (int index = 0; index < chips_per_side; ++index) {
    const bool is_there = index < model.hands[index_of(side_)];
    const BoardPoint at = chip_centre(index);
    brush_.canvas.put(layout_.column_of(at), layout_.row_of(at),
                      chip_glyph(brush_, is_there ? std::optional(side_) : std::nullopt),
                      is_there ? own : palette.line);
  }
}

}  // namespace slidestop::slide5::ui

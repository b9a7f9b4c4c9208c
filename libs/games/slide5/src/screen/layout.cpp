#include "layout.hpp"

#include <algorithm>
#include <cmath>

#include "coordinates.hpp"

namespace slidestop::slide5::ui {
namespace {

int nearest(double value) { return static_cast<int>(std::lround(value)); }

BoardPoint between(BoardPoint from, BoardPoint to, double share) {
  return {nearest(std::lerp(from.x, to.x, share)), nearest(std::lerp(from.y, to.y, share))};
}

double distance(BoardPoint from, BoardPoint to) { return std::hypot(to.x - from.x, to.y - from.y); }

/// The half rows above the top corner, for the chips and the numbers of slots 5 and 6.
int top_margin(int unit, bool has_pixels) {
  return has_pixels ? std::min(unit - 1, 3 * unit / 4 + 1) : 1;
}

/// The half rows below the bottom corner, for the frame. The smallest boards lose the frame's tip.
int bottom_margin(int unit, bool has_pixels) {
  return has_pixels ? std::clamp(unit - 3, 0, 2 * unit / 3) : 1;
}

/// Adds one hotspot per row, so that clicks follow the diamond's shape.
void add_diamond_hotspot(view::InteractiveCanvas& canvas, const Layout& layout, BoardPoint centre,
                         int index) {
  for (int down = -layout.unit; down <= layout.unit; ++down) {
    const BoardPoint point{centre.x, centre.y + down};
    const int half = layout.unit - std::abs(down);
    if (point.y % 2 == 0) continue;
    const Rect row{layout.column_of(point) - half, layout.row_of(point), 2 * half + 1, 1};
    canvas.add_hotspot(row.within(layout.rect), controller::pick(index));
  }
}

}  // namespace

BoardPoint Layout::centre_of(int cell) const {
  const GridOffset offset = offset_of(cell);
  return {middle.x + offset.across * unit, middle.y + offset.down * unit};
}

BoardPoint Layout::along(int slot, double depth) const {
  const BoardPoint entry = centre_of(lane_of(slot).front());
  const int travelled = nearest(depth * unit);
  return {entry.x + (is_left(slot) ? travelled : -travelled), entry.y + travelled};
}

BoardPoint Layout::rolling_point(const LaneChip& chip, BoardPoint destination,
                                 double rolled) const {
  const BoardPoint from = at(chip);
  const double time = rolled * rolled * (3 - 2 * rolled);
  if ((from.x < middle.x) == (destination.x < middle.x)) return between(from, destination, time);
  const BoardPoint corner{middle.x, std::min(middle.y + 6 * unit, 2 * rect.height - unit / 2 - 1)};
  const double first_leg = distance(from, corner);
  const double second_leg = distance(corner, destination);
  const double travelled = time * (first_leg + second_leg);
  return travelled < first_leg ? between(from, corner, travelled / first_leg)
                               : between(corner, destination, (travelled - first_leg) / second_leg);
}

int chip_diameter(int unit) { return unit < 6 ? unit : unit + (unit + 1) / 6; }

Size size_for(int unit, bool has_pixels) {
  const int span = 2 * lane_length * unit;
  const int height = top_margin(unit, has_pixels) + span + bottom_margin(unit, has_pixels);
  // The numbers of slots 1 and 10 stick out at the sides.
  const int margin = has_pixels && unit >= unit_for_digits ? unit + 2 : 2;
  return {span + 1 + 2 * margin, (height + 1) / 2};
}

Layout layout_in(Rect rect, bool has_pixels) {
  // A text board's lines must meet on whole rows, so its unit is even.
  const int growth = has_pixels ? 1 : 2;
  const auto fits = [&](int unit) {
    const Size size = size_for(unit, has_pixels);
    return size.columns <= rect.width && size.rows <= rect.height;
  };
  int unit = 2;
  while (fits(unit + growth)) unit += growth;
  const int spare_rows = rect.height - size_for(unit, has_pixels).rows;
  const int top = 2 * (spare_rows / 2) + top_margin(unit, has_pixels);
  return {rect, unit, {(rect.width - 1) / 2, top + lane_length * unit}};
}

int useful_width(Size available) {
  const int unit = layout_in({0, 0, available.columns, available.rows}, true).unit;
  return std::min(available.columns, 14 * unit + 2);
}

void make_slots_clickable(view::InteractiveCanvas& canvas, const Layout& layout) {
  for (int cell = 0; cell < cell_count; ++cell) {
    // A cell is in two lanes. A click picks the lane whose slot is on the cell's side of the board.
    const int slot = offset_of(cell).across <= 0 ? left_slot_of(cell) : right_slot_of(cell);
    add_diamond_hotspot(canvas, layout, layout.centre_of(cell), slot);
  }
  for (int slot = 1; slot <= slot_count; ++slot) {
    add_diamond_hotspot(canvas, layout, layout.along(slot, -1), slot);
  }
}

void make_cells_clickable(view::InteractiveCanvas& canvas, const Layout& layout) {
  for (int cell = 0; cell < cell_count; ++cell) {
    add_diamond_hotspot(canvas, layout, layout.centre_of(cell), cell);
  }
}

}  // namespace slidestop::slide5::ui

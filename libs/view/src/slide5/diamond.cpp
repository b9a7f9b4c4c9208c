#include "slide5/diamond.hpp"

#include <array>
#include <cmath>
#include <string>

#include "pixels.hpp"

namespace slidestop::view {
namespace {

using slide5::lane_length;

constexpr int smallest_unit = 4;
constexpr double chip_radius_in_units = 0.52;
constexpr double hole_in_radii = 0.55;

int nearest(double value) { return static_cast<int>(std::lround(value)); }
int row_at(Point point) { return static_cast<int>(std::floor(point.y / 2)); }

/// The chips in slots 5 and 6 reach above the top corner.
int headroom(int unit) { return static_cast<int>(std::ceil(unit * chip_radius_in_units)) | 1; }

}  // namespace

Diamond::Diamond(const Painter& painter, Rect room) : painter_(painter) {
  const bool pixels = painter.has_pixels();
  const auto half_rows = [&](int unit) { return 10 * unit + (pixels ? headroom(unit) - 1 : 2); };
  // Lines meet on whole rows, so their unit is even.
  const int growth = pixels ? 1 : 2;
  unit_ = smallest_unit;
  while (half_rows(unit_ + growth) <= 2 * room.height && 12 * (unit_ + growth) < room.width) {
    unit_ += growth;
  }
  const int spare_rows = (2 * room.height - half_rows(unit_)) / 4;
  top_ = 2 * (room.y + spare_rows) + (pixels ? headroom(unit_) : 0);
}

Point Diamond::along(int slot, double place) const {
  const Point entry = centre_of(slide5::lane_of(slot).front());
  return {entry.x + (slot <= lane_length ? place : -place) * unit_, entry.y + place * unit_};
}

Point Diamond::centre_of(int cell) const {
  const int group = cell / lane_length;
  const int place = cell % lane_length;
  return {static_cast<double>(centre_x_ + (group + place - (lane_length - 1)) * unit_),
          static_cast<double>(top_ + (lane_length - group + place) * unit_)};
}

std::vector<Point> Diamond::centres_of(slide5::Cells cells) const {
  std::vector<Point> centres;
  for (int cell = 0; cell < slide5::cell_count; ++cell) {
    if ((cells & slide5::cell_bit(cell)) != 0) centres.push_back(centre_of(cell));
  }
  return centres;
}

void Diamond::paint_tile(Point centre, Ink ink, Ink edge) const {
  for (int y = -unit_; y < unit_; ++y) {
    for (int x = -unit_; x < unit_; ++x) {
      const int distance = nearest(std::abs(x + 0.5) + std::abs(y + 0.5));
      if (distance > unit_) continue;
      paint_pixel(painter_.canvas, nearest(centre.x) + x, nearest(centre.y) + y,
                  distance == unit_ ? edge : ink);
    }
  }
}

void Diamond::outline_tile(Point centre, Style style) const {
  const int x = nearest(centre.x);
  const int reach = unit_ / 2;
  for (int row = -reach; row <= reach; ++row) {
    const int across = unit_ - 2 * std::abs(row);
    const bool is_corner = row == 0 || across == 0;
    const char32_t left_edge = row < 0 ? U'/' : U'\\';
    const char32_t right_edge = row < 0 ? U'\\' : U'/';
    painter_.canvas.put(x - across, row_at(centre) + row, is_corner ? U'+' : left_edge, style);
    painter_.canvas.put(x + across, row_at(centre) + row, is_corner ? U'+' : right_edge, style);
  }
}

void Diamond::hatch_tile(Point centre, Style style, char32_t mark) const {
  outline_tile(centre, style.in_bold());
  for (int row = 1 - unit_ / 2; row < unit_ / 2; ++row) {
    const int across = unit_ - 2 * std::abs(row) - 2;
    painter_.canvas.fill({nearest(centre.x) - across, row_at(centre) + row, 2 * across + 1, 1},
                         style, mark);
  }
}

void Diamond::draw_tiles() const {
  const Palette& palette = painter_.palette;
  for (const Point centre : centres_of(~slide5::Cells{})) {
    painter_.has_pixels() ? paint_tile(centre, palette.tiles[0], palette.tiles[1])
                          : outline_tile(centre, palette.faint);
  }
}

void Diamond::make_lanes_clickable() const {
  for (int cell = 0; cell < slide5::cell_count; ++cell) {
    // A cell is in two lanes, and stands for the one whose slot is on its side of the board.
    const Point centre = centre_of(cell);
    const int slot =
        centre.x <= centre_x_ ? 1 + cell / lane_length : 1 + lane_length + cell % lane_length;
    const int rows = (unit_ + 1) / 2;
    painter_.canvas.add_hotspot(
        {nearest(centre.x) - unit_, row_at(centre) - rows / 2, 2 * unit_, rows},
        controller::Pick{slot});
  }
}

void Diamond::light_lane(int slot) const {
  const Palette& palette = painter_.palette;
  for (const Point centre : centres_of(slide5::cells_of(slide5::lane_of(slot)))) {
    painter_.has_pixels() ? paint_tile(centre, palette.lit_tiles[0], palette.lit_tiles[1])
                          : hatch_tile(centre, palette.advice, U'░');
  }
}

void Diamond::light_win(slide5::Cells cells, const SeatStyles& winner) const {
  for (const Point centre : centres_of(cells)) {
    painter_.has_pixels() ? paint_tile(centre, winner.piece.paper, winner.piece.paper)
                          : hatch_tile(centre, winner.name, U'★');
  }
}

void Diamond::draw_chip(Point at, slide5::Side side, const SeatStyles& styles, Look look) const {
  const bool is_ring = side == slide5::Side::o;
  painter_.has_pixels() ? paint_chip(at, is_ring, styles, look)
                        : letter_chip(at, is_ring, styles, look);
}

void Diamond::letter_chip(Point at, bool is_ring, const SeatStyles& styles, Look look) const {
  const int x = nearest(at.x);
  if (look == Look::ghost) {
    painter_.canvas.write(x - 1, row_at(at), is_ring ? " o " : " x ", styles.name);
    return;
  }
  Style style = styles.piece;
  style.reverse = !is_ring && style.paper == default_ink;
  if (unit_ == smallest_unit) {
    painter_.canvas.write(x - 1, row_at(at), is_ring ? "(O)" : "[X]", style);
    return;
  }
  int row = row_at(at) - 1;
  for (const char* line :
       is_ring ? std::array{" .-. ", "( O )", " '-' "} : std::array{"     ", "[ X ]", "     "}) {
    painter_.canvas.write(x - 2, row++, line, style);
  }
}

void Diamond::paint_chip(Point at, bool is_ring, const SeatStyles& styles, Look look) const {
  Ink ink = look == Look::ghost ? styles.shade : styles.piece.paper;
  if (look == Look::winning) ink = painter_.palette.tower.paper;
  const double radius = unit_ * chip_radius_in_units;
  const double hole = is_ring ? radius * hole_in_radii : 0;
  // A ghost is see-through, or it would pass for a chip.
  const bool is_gauzy = look == Look::ghost;
  for (int y = -unit_; y < unit_; ++y) {
    for (int x = -unit_; x < unit_; ++x) {
      const double distance = std::hypot(x + 0.5, y + 0.5);
      if (distance > radius || distance < hole || (is_gauzy && (x + y) % 2 == 0)) continue;
      paint_solid_pixel(painter_.canvas, nearest(at.x) + x, nearest(at.y) + y, ink);
    }
  }
}

Rect Diamond::label_of(int slot) const {
  const Point centre = along(slot, -1);
  return {nearest(centre.x) - 1, row_at(centre), 2, 1};
}

void Diamond::draw_label(int slot, Style style, bool starred) const {
  const Rect label = label_of(slot);
  const bool on_left = slot <= lane_length;
  painter_.line(label, std::to_string(slot), style,
                on_left || !painter_.has_pixels() ? Align::right : Align::left);
  if (starred) {
    // Clear of a chip that may be waiting there.
    const int clearance = nearest(unit_ * chip_radius_in_units);
    painter_.canvas.put(on_left ? label.x - clearance : label.x + 1 + clearance, label.y, U'★',
                        painter_.palette.advice.in_bold());
  }
  painter_.canvas.add_hotspot(label.inset(-unit_ / 2, -unit_ / 4), controller::Pick{slot});
}

void Diamond::draw_waiting_chip(int slot, slide5::Side side, const SeatStyles& styles) const {
  const Point centre = along(slot, -1);
  if (painter_.has_pixels()) {
    draw_chip(centre, side, styles);
    painter_.canvas.fill(label_of(slot),
                         side == slide5::Side::x ? styles.piece : painter_.palette.base);
    draw_label(slot, side == slide5::Side::x ? styles.piece : painter_.palette.base.in_bold(),
               false);
    return;
  }
  // There is no room on a chip of letters, so it waits beside the number.
  const int outward = slot <= lane_length ? -1 : 1;
  const bool at_edge = slot == 1 || slot == slide5::slot_count;
  const int apart = unit_ > smallest_unit ? 4 : 3;
  draw_chip(at_edge ? Point{centre.x, centre.y - 2 * (apart - 2)}
                    : Point{centre.x + outward * apart, centre.y},
            side, styles);
  draw_label(slot, painter_.palette.selected, false);
}

}  // namespace slidestop::view

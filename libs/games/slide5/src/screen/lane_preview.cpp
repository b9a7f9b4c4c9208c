#include "lane_preview.hpp"

#include "base/unicode.hpp"
#include "chips.hpp"
#include "quadrants.hpp"

namespace slidestop::slide5::ui {
namespace {

/// The cells of a lane, and then the chip that has dropped out of it.
using FlatLane = std::array<std::optional<Side>, lane_length + 1>;

int label_width(const view::Brush& brush) {
  return 1 +
         std::max(display_width(brush.say(now_label())), display_width(brush.say(after_label())));
}

/// The size of the strip's chips in pixels, or 0 if they must be glyphs.
int strip_diameter(const view::Brush& brush, Size room) {
  // There is a place beyond the lane for a chip that drops out, and a gap after every chip.
  const int by_width = (room.columns - label_width(brush) - 1) / (lane_length + 1) - 1;
  const int diameter = std::min({by_width, (room.rows & ~1) - 2, 8});
  return brush.has_pixels() && diameter >= 4 ? diameter : 0;
}

FlatLane flattened(const State& state, int slot, std::optional<Side> dropped) {
  FlatLane flat;
  for (int place = 0; place < lane_length; ++place)
    flat[place] = state.chip_at(lane_of(slot)[place]);
  flat.back() = dropped;
  return flat;
}

void write_lane(const view::Brush& brush, Rect rect, const FlatLane& lane,
                const std::array<SeatColor, 2>& colors) {
  const auto put = [&](std::optional<Side> side) {
    brush.canvas.put(rect.cut_left(2).x, rect.y, chip_glyph(brush, side),
                     side ? brush.palette.of(colors[index_of(*side)]).name : brush.palette.faint);
  };
  rect.cut_left(1);
  for (int place = 0; place < lane_length; ++place) put(lane[place]);
  if (!lane.back()) return;
  brush.line(rect.cut_left(2), "→", brush.palette.faint);
  put(lane.back());
  brush.line(rect, phrase_in("a chip that leaves its lane", "out"), brush.palette.faint);
}

void paint_lane(const view::Brush& brush, Rect rect, const FlatLane& lane,
                const std::array<SeatColor, 2>& colors, int diameter, view::Ink floor) {
  const int pitch = diameter + 1;
  view::Picture(lane_length * pitch + 1, diameter + 2, floor).paint(brush.canvas, rect.x, rect.y);
  view::Picture chips = fine_layer(rect.size());
  for (int place = 0; place < std::ssize(lane); ++place) {
    const int left = 2 * (1 + place * pitch + (place == lane_length ? 1 : 0));
    if (const auto side = lane[place]) {
      const view::Ramp ramp = brush.palette.of(colors[index_of(*side)]).ramp();
      chips.stamp(chip_picture(*side, diameter, ramp), left, 1);
    } else if (place < lane_length) {
      const int dot = 2 - diameter % 2;
      chips.fill({left + diameter - dot, 1 + (diameter - dot) / 2, 2 * dot, dot},
                 brush.palette.art.ghost.shade);
    }
  }
  paint_fine(brush.canvas, chips, rect);
}

/// The rows of one of the two lanes.
int lane_rows(int diameter) { return (diameter + 3) / 2; }

}  // namespace

Phrase now_label() { return phrase_in("a lane before a move", "now"); }
Phrase after_label() { return phrase_in("a lane after a move", "after"); }

int strip_height(const view::Brush& brush, Size room) {
  return 2 * lane_rows(strip_diameter(brush, room));
}

void draw_strip(const view::Brush& brush, Rect rect, const State& state, Move move,
                const std::array<SeatColor, 2>& colors) {
  const int diameter = strip_diameter(brush, rect.size());
  const auto draw = [&](const Phrase& label, const FlatLane& lane, view::Ink floor) {
    Rect row = rect.cut_top(lane_rows(diameter));
    if (row.height == 0) return;
    brush.line(row.cut_left(label_width(brush)).row((row.height - 1) / 2), label,
               brush.palette.faint);
    diameter > 0 ? paint_lane(brush, row, lane, colors, diameter, floor)
                 : write_lane(brush, row, lane, colors);
  };
  const view::Scenery& art = brush.palette.art;
  draw(now_label(), flattened(state, move.slot, std::nullopt), art.felt.light);
  draw(after_label(), flattened(*apply(state, move), move.slot, state.push(move)->dropped),
       art.lit.shade);
}

}  // namespace slidestop::slide5::ui

#include "lane_preview.hpp"

#include "base/unicode.hpp"
#include "chips.hpp"
#include "quadrants.hpp"

namespace slidestop::slide5::ui {
namespace {

/// The cells of a lane, and then the chip that has dropped out of it.
using FlatLane = std::array<std::optional<Side>, lane_length + 1>;

int label_width(const view::Brush& brush) {
  return 1 + std::max(display_width(brush.translate(now_label())),
                      display_width(brush.translate(after_label())));
}

/// The diameter of the preview's chips in pixels, or 0 if they must be glyphs.
int preview_diameter(const view::Brush& brush, Size available) {
  // Allow one extra place for a chip that drops out, and a gap after every chip.
  const int by_width = (available.columns - label_width(brush) - 1) / (lane_length + 1) - 1;
  const int diameter = std::min({by_width, (available.rows & ~1) - 2, 8});
  return brush.has_pixels() && diameter >= 4 ? diameter : 0;
}

FlatLane flattened(const State& state, int slot, std::optional<Side> dropped) {
  FlatLane flat;
  for (int depth = 0; depth < lane_length; ++depth)
    flat[depth] = state.chip_at(lane_of(slot)[depth]);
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
  for (int depth = 0; depth < lane_length; ++depth) put(lane[depth]);
  if (!lane.back()) return;
  brush.line(rect.cut_left(2), "→", brush.palette.faint);
  put(lane.back());
  brush.line(rect, phrase_in("a chip that leaves its lane", "out"), brush.palette.faint);
}

void paint_lane(const view::Brush& brush, Rect rect, const FlatLane& lane,
                const std::array<SeatColor, 2>& colors, int diameter, view::Ink floor) {
  const int pitch = diameter + 1;
  view::Picture(lane_length * pitch + 1, diameter + 2, floor).paint(brush.canvas, rect.x, rect.y);
  view::Picture chips = quadrant_layer(rect.size());
  for (int depth = 0; depth < std::ssize(lane); ++depth) {
    const int left = 2 * (1 + depth * pitch + (depth == lane_length ? 1 : 0));
    if (const auto side = lane[depth]) {
      const view::Ramp ramp = brush.palette.of(colors[index_of(*side)]).ramp();
      chips.stamp(chip_picture(*side, diameter, ramp), left, 1);
    } else if (depth < lane_length) {
      const int dot = 2 - diameter % 2;
      chips.fill({left + diameter - dot, 1 + (diameter - dot) / 2, 2 * dot, dot},
                 brush.palette.art.ghost.shade);
    }
  }
  paint_quadrants(brush.canvas, chips, rect);
}

/// The height of one of the two lanes.
int lane_rows(int diameter) { return (diameter + 3) / 2; }

}  // namespace

Phrase now_label() { return phrase_in("a lane before a move", "now"); }
Phrase after_label() { return phrase_in("a lane after a move", "after"); }

int lane_preview_height(const view::Brush& brush, Size available) {
  return 2 * lane_rows(preview_diameter(brush, available));
}

void draw_lane_preview(const view::Brush& brush, Rect rect, const State& state, Move move,
                       const std::array<SeatColor, 2>& colors) {
  const int diameter = preview_diameter(brush, rect.size());
  const auto draw = [&](const Phrase& label, const FlatLane& lane, view::Ink floor) {
    Rect row = rect.cut_top(lane_rows(diameter));
    if (row.height == 0) return;
    brush.line(row.cut_left(label_width(brush)).row((row.height - 1) / 2), label,
               brush.palette.faint);
    diameter > 0 ? paint_lane(brush, row, lane, colors, diameter, floor)
                 : write_lane(brush, row, lane, colors);
  };
  const view::ArtPalette& art = brush.palette.art;
  draw(now_label(), flattened(state, move.slot, std::nullopt), art.felt.light);
  draw(after_label(), flattened(*apply(state, move), move.slot, state.push(move)->dropped),
       art.cursor.shade);
}

}  // namespace slidestop::slide5::ui

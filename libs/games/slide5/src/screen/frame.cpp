#include "screen/frame.hpp"

#include "screen/places.hpp"

namespace slidestop::slide5::ui {
namespace {

using view::Ink;
using view::Picture;

/// Paints in the board's own slanted directions. `left` counts from the top corner along the left
/// slots' lanes, and `right` along the right slots'. A cell is two units of each.
struct Slant {
  Picture& picture;
  Point top;

  /// The ends are included.
  void fill(int left_from, int left_to, int right_from, int right_to, Ink ink) const {
    for (int left = left_from; left <= left_to; ++left) {
      // Only every other pair of the two is a whole pixel.
      for (int right = right_from + ((left + right_from) & 1); right <= right_to; right += 2) {
        picture.set(top.x + (left - right) / 2, top.y + (left + right) / 2, ink);
      }
    }
  }
};

/// The two shades of a chequered floor.
using Floor = std::array<Ink, 2>;

class Frame {
 public:
  Frame(Picture& picture, const view::Palette& palette, const Layout& layout)
      : slant_{picture, {layout.middle.x, layout.middle.y - lane_length * layout.unit}},
        art_(palette.art),
        unit_(layout.unit),
        side_(2 * lane_length * unit_),
        rail_(1 + unit_ / 2 + unit_ / 8),
        chute_(unit_ < 6 ? unit_ - 2 : unit_ - 1),
        post_(unit_ / 4) {}

  void paint_wood() const {
    const view::Ramp& wood = art_.wood;
    const int end = side_ + rail_;
    slant_.fill(-chute_, end, -chute_, end, wood.body);
    if (rail_ < 4) return;
    // An edge is two steps thick, since one would be a row of dots that touch only at the corners.
    slant_.fill(-chute_, end, -chute_, 1 - chute_, wood.light);
    slant_.fill(-chute_, 1 - chute_, -chute_, end, wood.light);
    slant_.fill(end - 1, end, -chute_, end, wood.shade);
    slant_.fill(-chute_, end, end - 1, end, wood.shade);
  }

  void paint_cells(Cells cells, Floor floor) const {
    for (int cell = 0; cell < cell_count; ++cell) {
      if (!has_cell(cells, cell)) continue;
      const int left = 2 * unit_ * (cell % lane_length);
      const int right = 2 * unit_ * (lane_length - 1 - cell / lane_length);
      slant_.fill(left, left + 2 * unit_, right, right + 2 * unit_, floor[cell % 2]);
    }
  }

  /// The way in through the frame.
  void paint_slot(int slot, Ink floor) const {
    const int lane = is_left(slot) ? lane_length - slot : slot - lane_length - 1;
    const int near_wall = 2 * unit_ * lane + post_ + 1;
    const int far_wall = 2 * unit_ * (lane + 1) - post_ - 1;
    if (is_left(slot)) {
      slant_.fill(-chute_, -1, near_wall, far_wall, floor);
    } else {
      slant_.fill(near_wall, far_wall, -chute_, -1, floor);
    }
  }

  /// Brass pegs keep the chips in their lanes.
  void paint_pegs() const {
    if (unit_ < 6 || art_.is_bare) return;
    const int size = unit_ / 8 + unit_ / 12;
    for (int left = 2 * unit_; left < side_; left += 2 * unit_) {
      for (int right = 2 * unit_; right < side_; right += 2 * unit_) {
        slant_.fill(left - size, left + size, right - size, right + size, art_.wood.body);
        slant_.fill(left - size, left, right - size, right + size, art_.wood.light);
      }
    }
  }

 private:
  Slant slant_;
  const view::Scenery& art_;
  int unit_;
  int side_;
  int rail_;   ///< How thick the lower edges are.
  int chute_;  ///< How thick the upper edges are, which the slots go through.
  int post_;   ///< Half of the wood between two slots.
};

/// While the win is cheered, a gleam runs along its line.
Cells gleaming(const Tableau& tableau) {
  if (tableau.cheer <= 0 || tableau.cheer >= 1) return 0;
  const int beat = static_cast<int>(tableau.cheer * 3 * lane_length) % lane_length;
  Cells cells = 0;
  int count = 0;
  for (int cell = 0; cell < cell_count; ++cell) {
    if (has_cell(tableau.won, cell) && count++ % lane_length == beat) cells |= cell_bit(cell);
  }
  return cells;
}

}  // namespace

void paint_frame(Picture& picture, const view::Palette& palette, const Layout& layout,
                 const Tableau& tableau) {
  const view::Scenery& art = palette.art;
  const Frame frame(picture, palette, layout);
  frame.paint_wood();
  frame.paint_cells(~Cells{}, {art.felt.light, art.felt.body});
  for (int slot = 1; slot <= slot_count; ++slot) frame.paint_slot(slot, art.felt.body);
  if (tableau.last) {
    const view::SeatInks& inks = palette.of(tableau.colors[index_of(tableau.last->side)]);
    frame.paint_slot(tableau.last->slot, inks.shade);
  }
  if (tableau.starred_slot != 0) frame.paint_slot(tableau.starred_slot, art.gold.shade);
  if (tableau.lit_slot != 0) frame.paint_slot(tableau.lit_slot, art.lit.shade);
  frame.paint_cells(tableau.lit, {art.lit.body, art.lit.shade});
  frame.paint_cells(tableau.told, {art.tip.body, art.tip.body});
  frame.paint_cells(tableau.won, {art.gold.body, art.gold.body});
  frame.paint_cells(gleaming(tableau), {view::white, view::white});
  frame.paint_pegs();
}

}  // namespace slidestop::slide5::ui

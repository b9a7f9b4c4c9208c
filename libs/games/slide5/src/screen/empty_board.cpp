#include "empty_board.hpp"

#include <algorithm>
#include <cstdlib>

#include "coordinates.hpp"

namespace slidestop::slide5::ui {
namespace {

using view::Ink;

/// Boards with a smaller unit leave out the wall.
constexpr int unit_for_inner_wall = 8;

/// A pixel in the board's diagonal axes, from the top corner. `left` runs along the left slots'
/// lanes and `right` along the right slots'. A cell is two units long on each axis.
struct DiagonalPoint {
  int left = 0;
  int right = 0;
};

/// During the win animation, a flash runs along the winning line.
Cells flashing_cells(const BoardModel& model) {
  if (model.celebration <= 0 || model.celebration >= 1) return 0;
  const int beat = static_cast<int>(model.celebration * 3 * lane_length) % lane_length;
  Cells cells = 0;
  int count = 0;
  for (int cell = 0; cell < cell_count; ++cell) {
    if (has_cell(model.won, cell) && count++ % lane_length == beat) cells |= cell_bit(cell);
  }
  return cells;
}

/// The highlight colour that all of `cells` share, if there is one.
std::optional<Ink> highlight_of(const view::ArtPalette& art, const BoardModel& model, Cells cells) {
  if ((model.won & cells) == cells) {
    // Yellow and orange chips would not show against gold.
    const SeatColor color = model.colors[(model.won & model.chips[0]) != 0 ? 0 : 1];
    return color == SeatColor::yellow || color == SeatColor::orange ? art.tip.body : art.gold.body;
  }
  if ((model.coach_cells & cells) == cells) return art.tip.body;
  return std::nullopt;
}

Ink floor_of_cell(const view::Palette& palette, const BoardModel& model, int cell) {
  const view::ArtPalette& art = palette.art;
  if (has_cell(flashing_cells(model), cell)) return art.at_risk.light;
  // The cells of a long line touch only at their corners, so a band is lit instead of the cells.
  const auto is_lit = [&](int line) {
    return has_cell(winning_lines[line], cell) && highlight_of(art, model, winning_lines[line]);
  };
  const bool is_in_lane = is_lit(left_slot_of(cell) - 1) || is_lit(right_slot_of(cell) - 1);
  const bool is_in_band = !is_in_lane && (is_lit(horizontal_line) || is_lit(vertical_line));
  if (const auto light = highlight_of(art, model, cell_bit(cell)); light && !is_in_band)
    return *light;
  if (has_cell(model.lit, cell)) return art.cursor.shade;
  if (has_cell(model.own_fours, cell)) return model.inks_of(model.own_side, palette).muted;
  return art.is_minimal && cell % 2 == 1 ? art.felt.body : art.felt.light;
}

Ink floor_of_slot(const view::Palette& palette, const BoardModel& model, int slot) {
  const view::ArtPalette& art = palette.art;
  if (slot == model.lit_slot) return art.cursor.shade;
  if (slot == model.ticked_slot) return art.gold.shade;
  if (slot == model.threat_slot) return art.tip.body;
  if (model.is_last(slot)) return model.inks_of(model.last->side, palette).shade;
  return art.is_minimal ? art.ghost.shade : art.wood.body;
}

/// Computes the colour of each pixel of the empty board.
class EmptyBoard {
 public:
  EmptyBoard(const view::Palette& palette, const Layout& layout, const BoardModel& model)
      : art_(palette.art),
        top_{layout.middle.x, layout.middle.y - lane_length * layout.unit},
        unit_(layout.unit),
        pitch_(2 * unit_),
        side_(lane_length * pitch_),
        upper_rail_(unit_ < unit_for_digits ? unit_ - 1 : unit_),
        lower_rail_((unit_ + 2) / 2),
        depth_(art_.is_minimal ? 0 : unit_ / 3),
        post_(1 + unit_ / 4),
        top_edge_(std::max(0, top_.y - upper_rail_ * 3 / 4)),
        bottom_edge_(std::min(2 * layout.rect.height - (unit_ < unit_for_digits ? 0 : depth_),
                              top_.y + side_ + lower_rail_ * 3 / 4)) {
    for (int cell = 0; cell < cell_count; ++cell)
      cells_[cell] = floor_of_cell(palette, model, cell);
    for (int slot = 1; slot <= slot_count; ++slot) {
      slots_[slot - 1] = floor_of_slot(palette, model, slot);
    }
    horizontal_band_ = highlight_of(art_, model, winning_lines[horizontal_line]);
    vertical_band_ = highlight_of(art_, model, winning_lines[vertical_line]);
    if (model.drops_chip) open_exit_ = model.lit_slot;
  }

  /// An upper bound on half the board's width in pixel row `y`.
  int half_width_at(int y) const {
    return std::min(y - top_.y + upper_rail_, side_ + lower_rail_ + depth_ - (y - top_.y));
  }

  Ink ink_at(int x, int y) const {
    if (is_on_board(x, y)) return ink_of_face(to_diagonal(x, y), y);
    // The board is thick, so its side shows under the lower edges.
    for (int up = 1; up <= depth_ && y >= top_.y + side_ / 2 - unit_; ++up) {
      if (is_on_board(x, y - up)) return art_.wood.body;
    }
    return view::inherited_ink;
  }

 private:
  DiagonalPoint to_diagonal(int x, int y) const {
    return {(y - top_.y) + (x - top_.x), (y - top_.y) - (x - top_.x)};
  }

  /// The top and bottom corners are cut off.
  bool is_on_board(int x, int y) const {
    const auto [left, right] = to_diagonal(x, y);
    return std::min(left, right) >= -upper_rail_ && std::max(left, right) < side_ + lower_rail_ &&
           y >= top_edge_ && y < bottom_edge_;
  }

  bool is_inside(int along) const { return along >= 0 && along < side_; }

  /// Whether a coordinate across the lanes is in a lane's opening, rather than in a post.
  bool is_in_mouth(int across) const {
    return is_inside(across) && across % pitch_ >= post_ && across % pitch_ < pitch_ - post_;
  }

  Ink ink_of_face(DiagonalPoint at, int y) const {
    if (is_inside(at.left) && is_inside(at.right) && y + 1 < bottom_edge_) return ink_of_floor(at);
    if (is_in_mouth(at.right)) {
      const int slot = lane_length - at.right / pitch_;
      if (at.left < 0 || slot == open_exit_) return slots_[slot - 1];
    }
    if (is_in_mouth(at.left)) {
      const int slot = lane_length + 1 + at.left / pitch_;
      if (at.right < 0 || slot == open_exit_) return slots_[slot - 1];
    }
    return art_.is_minimal || is_wall(at) ? art_.wood.body : art_.wood.light;
  }

  /// The inner side of the lower edges. It is two steps thick, since one would draw as dots.
  bool is_wall(DiagonalPoint at) const {
    const int farthest = std::max(at.left, at.right);
    return unit_ >= unit_for_inner_wall && std::min(at.left, at.right) >= 0 && farthest < side_ + 2;
  }

  Ink ink_of_floor(DiagonalPoint at) const {
    const int half_band = (chip_diameter(unit_) + 3) / 2;
    if (horizontal_band_ && std::abs(at.left + at.right + 1 - side_) < 2 * half_band)
      return *horizontal_band_;
    if (vertical_band_ && std::abs(at.left - at.right) <= 2 * half_band) return *vertical_band_;
    return cells_[(lane_length - 1 - at.right / pitch_) * lane_length + at.left / pitch_];
  }

  const view::ArtPalette& art_;
  BoardPoint top_;  ///< The top corner of the floor.
  int unit_;

  // Lengths along the diagonal axes.
  int pitch_;
  int side_;
  int upper_rail_;
  int lower_rail_;
  int depth_;
  int post_;  ///< Half the width of the post between two slots.

  int top_edge_;
  int bottom_edge_;
  int open_exit_ = 0;  ///< The slot whose lane drops a chip, or 0.
  std::optional<Ink> horizontal_band_;
  std::optional<Ink> vertical_band_;
  std::array<Ink, cell_count> cells_{};
  std::array<Ink, slot_count> slots_{};
};

}  // namespace

void paint_empty_board(view::Picture& picture, const view::Palette& palette, const Layout& layout,
                       const BoardModel& model) {
  const EmptyBoard board(palette, layout, model);
  for (int y = 0; y < picture.height(); ++y) {
    const int half = board.half_width_at(y);
    for (int x = layout.middle.x - half; x <= layout.middle.x + half; ++x) {
      if (const Ink ink = board.ink_at(x, y); ink != view::inherited_ink) picture.set(x, y, ink);
    }
  }
}

}  // namespace slidestop::slide5::ui

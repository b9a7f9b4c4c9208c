#include "climbers.hpp"

#include <algorithm>
#include <cmath>

#include "base/unicode.hpp"
#include "figures.hpp"

namespace slidestop::cantstop::ui {
namespace {

using view::Style;

char32_t shape_of(const view::Brush& brush, int player) {
  return (brush.canvas.glyphs() == view::Glyphs::all ? U"●■◆✚" : U"O#@+")[player];
}

/// One player's strip of one column.
class Lane {
 public:
  Lane(const view::Brush& brush, const Layout& layout, const BoardModel& model, int number,
       int player)
      : brush_(brush),
        layout_(layout),
        column_(model[number]),
        inks_(brush.palette.of(model.seats[player].color)),
        number_(number),
        player_(player),
        marker_(column_.markers[player]),
        x_(layout.lane_x(number, player) + (layout.lane_width() - 1) / 2) {}

  void draw_climber() const {
    if (marker_ < 1) return;
    const bool is_owner = column_.owner == player_;
    const view::Ink rope_ink = brush_.has_pixels() ? inks_.shade : inks_.body;
    if (!is_owner)
      brush_.canvas.fill(rope(0, marker_), {rope_ink}, layout_.figure_size >= 3 ? U'┃' : U'│');
    draw_piece(is_owner ? Figure::victor : Figure::climber, marker_,
               {inks_.ramp(), inks_.name, inks_.piece, shape_of(brush_, player_)});
  }

  /// Call this last, so that a neighbouring figure never hides the mark.
  void draw_mark() const {
    if (marker_ < 1) return;
    Style style = inks_.piece;
    // A black shape would hide the colour of so narrow a piece.
    if (brush_.has_pixels() && (layout_.lane_width() == 1 || layout_.figure_size > 1))
      style.ink = inks_.muted;
    brush_.canvas.put(x_, top_of(marker_) + layout_.figure_size / 2, shape_of(brush_, player_),
                      style);
  }

  void draw_tower() const {
    if (column_.tower == 0) return;
    const view::Palette& palette = brush_.palette;
    if (column_.tower > marker_) {
      brush_.canvas.fill(rope(marker_, column_.tower),
                         brush_.has_pixels() ? Style{palette.art.at_risk.body} : palette.strong,
                         U'┃');
    }
    draw_piece(Figure::tower, column_.tower, tower_style(palette));
  }

  /// Marks where a bust knocked the tower off, and the steps that were lost.
  void draw_loss() const {
    if (column_.lost_tower == 0) return;
    const Style alert = brush_.palette.alert;
    brush_.canvas.fill(rope(marker_, column_.lost_tower), brush_.palette.bad, U'┊');
    draw_piece(Figure::tower, column_.lost_tower,
               {{alert.paper, alert.paper, alert.paper}, alert, alert, U'×'});
    brush_.canvas.put(x_, top_of(column_.lost_tower) + layout_.figure_size / 2, U'×', alert);
  }

  /// Marks where the selected pairing would take the tower.
  void draw_target() const {
    if (column_.target == 0) return;
    const Style sum = brush_.palette.sums[column_.pair].in_bold();
    brush_.canvas.fill(rope(std::max(marker_, column_.tower), column_.target), sum, U'┊');
    draw_piece(Figure::arrow, column_.target,
               {{sum.ink, sum.ink, sum.ink}, sum, brush_.palette.dice[column_.pair], U'△'});
  }

 private:
  /// A figure stands on the bottom row of its square.
  int top_of(double height) const {
    return layout_.square(number_, std::max(1.0, height)).bottom() - layout_.figure_size;
  }

  /// The rope between the figures at two heights. Height 0 is the ground.
  Rect rope(double from, double to) const {
    const int top = top_of(to) + layout_.figure_size;
    return {x_, top, 1, (from > 0 ? top_of(from) : layout_.ground_y()) - top};
  }

  /// A piece that has no sprite of this size is a block with a character on it.
  void draw_piece(Figure figure, double height, const FigureStyle& style) const {
    if (sprite_of(figure, layout_.figure_size).ascii_art().empty()) {
      const int width = std::min(3, layout_.lane_width());
      brush_.canvas.fill({x_ - (width - 1) / 2, top_of(height) + layout_.figure_size / 2, width, 1},
                         style.cell);
    }
    draw_figure(brush_, figure, layout_.figure_size, style, x_, top_of(height));
  }

  const view::Brush& brush_;
  const Layout& layout_;
  const ColumnModel& column_;
  const view::SeatInks& inks_;
  int number_;
  int player_;
  double marker_;
  int x_;  ///< The screen column of the rope.
};

}  // namespace

std::string mark_of(const view::Brush& brush, int player) {
  return to_utf8(shape_of(brush, player));
}

void draw_climbers(const view::Brush& brush, const Layout& layout, const BoardModel& model,
                   int number) {
  const auto lane = [&](int player) { return Lane(brush, layout, model, number, player); };
  for (int player = 0; player < layout.lanes; ++player) lane(player).draw_climber();
  const Lane movers = lane(model.mover);
  movers.draw_target();
  movers.draw_loss();
  movers.draw_tower();
  for (int player = 0; player < layout.lanes; ++player) lane(player).draw_mark();
}

}  // namespace slidestop::cantstop::ui

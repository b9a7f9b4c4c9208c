#include "widgets/corner_seats.hpp"

#include <algorithm>
#include <tuple>

#include "base/unicode.hpp"
#include "view/sprite.hpp"
#include "widgets/bubble.hpp"

namespace slidestop::view {
namespace {

/// One or two neighbouring seats, and the sky in which they are drawn.
struct Corner {
  int first = 0;
  int count = 0;
  bool is_right = false;
  Rect sky;

  bool has(int player) const { return player >= first && player < first + count; }
  /// Cuts a strip from the side of `rect` that is at the screen's edge.
  Rect cut_outer(Rect& rect, int columns) const {
    return is_right ? rect.cut_right(columns) : rect.cut_left(columns);
  }
};

void draw_plate(const SeatViews& seat_views, int player, Rect plate) {
  const Brush& brush = seat_views.brush;
  const bool is_highlighted =
      seat_views.winner().value_or(seat_views.panel.player.value_or(-1)) == player;
  Style style = is_highlighted ? seat_views.inks(player).piece
                               : seat_views.inks(player).name.on(brush.palette.base.paper);
  style.reverse = is_highlighted && !brush.palette.has_color;
  brush.canvas.fill(plate, style);
  brush.line(plate.cut_left(3), seat_views.marks[player], style);
  plate.cut_right(1);
  const std::string name = brush.translate(shown_name(seat_views.seat(player)));
  const std::string status =
      brush.translate(seat_views.painter.card_status(seat_views.scene, player));
  brush.line(plate.cut_right(display_width(status) + 1), status, style, Align::right);
  brush.line(plate, name, style.in_bold());
}

int plate_width(const SeatViews& seat_views, int player) {
  const Brush& brush = seat_views.brush;
  return 5 + display_width(brush.translate(shown_name(seat_views.seat(player)))) +
         display_width(brush.translate(seat_views.painter.card_status(seat_views.scene, player)));
}

/// Whose face a corner shows if it has room for only one. A rival keeps its place from a person.
int featured_in(const SeatViews& seat_views, const Corner& corner) {
  const controller::SidePanel& panel = seat_views.panel;
  const auto claim = [&](int player) {
    return std::tuple(seat_views.seat(player).rung().has_value(),
                      panel.speech && panel.speech->is_fresh && panel.speech->player == player,
                      panel.player == player, panel.speech && panel.speech->player == player);
  };
  const int last = corner.first + corner.count - 1;
  return claim(last) > claim(corner.first) ? last : corner.first;
}

bool draw_corner(const SeatViews& seat_views, const Corner& corner, Rect board) {
  const int scale = board.height >= 40 && board.width >= 170 ? 2 : 1;
  const Size face{portrait_size.columns * scale, portrait_size.rows * scale};
  const bool shows_both = corner.count == 2 && board.height >= 26 && board.width >= 110;
  const auto& speech = seat_views.panel.speech;
  Rect plates = corner.sky;
  Rect under = corner.sky;
  under.cut_top(1);
  int speaker_x = under.x;
  // A single face is under the outer plate.
  int outer = corner.is_right ? corner.first + corner.count - 1 : corner.first;
  if (!shows_both) outer = featured_in(seat_views, corner);
  for (int place = 0; place < corner.count; ++place) {
    const int player = place == 0 ? outer : 2 * corner.first + 1 - outer;
    const int width = std::min(std::max(face.columns, plate_width(seat_views, player)),
                               corner.sky.width / corner.count - 1);
    const Rect column = corner.cut_outer(plates, width);
    corner.cut_outer(plates, 1);
    draw_plate(seat_views, player, column.row(0));
    if (!shows_both) continue;
    const Rect rect{column.centred(face.columns, 0).x, under.y, face.columns, face.rows};
    seat_views.draw_portrait(player, rect);
    if (speech && speech->player == player) speaker_x = rect.x;
  }
  const bool speaks = speech && corner.has(speech->player);
  if (shows_both) {
    constexpr int bubble_width = 22;
    const Rect room{std::min(speaker_x, board.right() - bubble_width), under.y + face.rows,
                    bubble_width, 4};
    return speaks && draw_bubble(seat_views.brush, speech->text, room, Tail::above);
  }

  seat_views.draw_portrait(outer, corner.cut_outer(under, face.columns).cut_top(face.rows));
  // Further in, the bubble would cover the columns.
  const Rect room = corner.cut_outer(under, board.width * 3 / 8 - face.columns).cut_top(3 + scale);
  return speaks && speech->player == outer &&
         draw_bubble(seat_views.brush, speech->text, room.inset(0, scale - 1),
                     corner.is_right ? Tail::right : Tail::left);
}

}  // namespace

bool draw_corner_seats(const SeatViews& seat_views, Rect board) {
  const int on_left = std::max(1, seat_views.count() / 2);
  Rect sky = board.inset(board.width >= 110 ? 1 : 0, board.height >= 30 ? 1 : 0);
  const int half = sky.width / 2 - 2;
  const bool said_left = draw_corner(seat_views, {0, on_left, false, sky.cut_left(half)}, board);
  if (seat_views.count() == on_left) return said_left;
  return draw_corner(seat_views, {on_left, seat_views.count() - on_left, true, sky.cut_right(half)},
                     board) ||
         said_left;
}

}  // namespace slidestop::view

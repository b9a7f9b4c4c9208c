#include "widgets/corner_seats.hpp"

#include <algorithm>
#include <vector>

#include "base/unicode.hpp"
#include "view/sprite.hpp"
#include "widgets/bubble.hpp"

namespace slidestop::view {
namespace {

/// Where one seat is drawn.
struct SeatPlace {
  Rect plate;
  Rect face;
  bool is_right = false;
};

void draw_plate(const SeatViews& seat_views, int player, Rect plate) {
  const Brush& brush = seat_views.brush;
  const bool is_highlighted = seat_views.is_highlighted(player);
  Style style = is_highlighted ? seat_views.inks(player).piece
                               : seat_views.inks(player).name.on(brush.palette.base.paper);
  style.reverse = is_highlighted && !brush.palette.has_color;
  brush.canvas.fill(plate, style);
  brush.line(plate.cut_left(3), seat_views.marks[player], style);
  plate.cut_right(1);
  const std::string status = brush.translate(seat_views.status(player));
  brush.line(plate.cut_right(display_width(status) + 1), status, style, Align::right);
  brush.line(plate, shown_name(seat_views.seat(player)), style.in_bold());
}

int plate_width(const SeatViews& seat_views, int player) {
  const Brush& brush = seat_views.brush;
  return 5 + display_width(brush.translate(shown_name(seat_views.seat(player)))) +
         display_width(brush.translate(seat_views.status(player)));
}

/// The first half of the seats are on the left, and the rest on the right.
std::vector<SeatPlace> places_in(const SeatViews& seat_views, Rect board) {
  const bool is_wide = board.width >= 110;
  const int scale =
      seat_views.brush.has_pixels() && board.height >= 40 && board.width >= 170 ? 2 : 1;
  const Size face{portrait_size.columns * scale, portrait_size.rows * scale};
  const int count = seat_views.count();
  const int on_left = std::max(1, count / 2);
  Rect faces = board.inset(is_wide ? 1 : 0, board.height >= 30 ? 1 : 0).cut_top(1 + face.rows);
  Rect plates = faces.cut_top(1);
  std::vector<SeatPlace> places(count);
  const auto place = [&](int player, bool is_right) {
    const auto cut = [is_right](Rect& rect, int columns) {
      return is_right ? rect.cut_right(columns) : rect.cut_left(columns);
    };
    const int widest = count > 2 ? std::max(17, board.width / 6) : board.width / 2 - 3;
    const Rect plate =
        cut(plates, std::clamp(plate_width(seat_views, player), face.columns, widest));
    cut(plates, is_wide ? 1 : 0);
    // In a narrow window two faces overlap by a column, to stay clear of the board's pieces.
    const Rect own = cut(faces, is_wide ? plate.width + 1 : face.columns - 1);
    const int x = is_right ? own.right() - face.columns : own.x;
    places[player] = {plate, {x, own.y, face.columns, face.rows}, is_right};
  };
  for (int player = 0; player < on_left; ++player) place(player, false);
  for (int player = count - 1; player >= on_left; --player) place(player, true);
  return places;
}

/// The bubble stays in the corner, since further in it would cover the board's pieces.
void draw_bubble_beside(const Brush& brush, const Phrase& text, const SeatPlace& place,
                        Rect board) {
  const int width = board.width * 3 / 8;
  const Rect face = place.face;
  const int left = place.is_right ? board.right() - width : face.right();
  const int right = place.is_right ? face.x : board.x + width;
  draw_bubble(brush, text, {left, face.y + face.height / 12, right - left, face.height},
              place.is_right ? Tail::right : Tail::left);
}

/// A corner with two faces has no room to spare, so the bubble replaces the title bar.
void draw_bubble_over(const Brush& brush, const Phrase& text, const SeatPlace& place, Rect board) {
  const int left = place.is_right ? board.x : place.plate.x;
  const int right = place.is_right ? place.plate.right() : board.right();
  brush.canvas.fill(brush.canvas.area().row(0), brush.palette.bar);
  draw_bubble_in_row(brush, text, {left, 0, right - left, 1}, place.is_right);
}

void draw_bubble_under(const Brush& brush, const Phrase& text, Rect face, Rect board) {
  constexpr int width = 22;
  draw_bubble(brush, text, {std::min(face.x, board.right() - width), face.bottom(), width, 4},
              Tail::above);
}

}  // namespace

void draw_corner_seats(const SeatViews& seat_views, Rect board) {
  const std::vector<SeatPlace> places = places_in(seat_views, board);
  for (int player = 0; player < seat_views.count(); ++player) {
    draw_plate(seat_views, player, places[player].plate);
    seat_views.draw_portrait(player, places[player].face);
  }
  const auto& speech = seat_views.panel.speech;
  if (!speech) return;
  const SeatPlace& place = places[speech->player];
  const bool is_alone = std::ranges::count(places, place.is_right, &SeatPlace::is_right) == 1;
  if (is_alone) {
    draw_bubble_beside(seat_views.brush, speech->text, place, board);
  } else if (board.height >= 26 && board.width >= 110) {
    draw_bubble_under(seat_views.brush, speech->text, place.face, board);
  } else if (speech->is_fresh) {
    draw_bubble_over(seat_views.brush, speech->text, place, board);
  }
}

}  // namespace slidestop::view

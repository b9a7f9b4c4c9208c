#include "widgets/corner_seats.hpp"

#include <algorithm>
#include <vector>

#include "base/text.hpp"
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
  bool is_inner = false;  ///< Another seat is between it and the screen's edge.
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
  const auto place = [&](int player, bool is_right, bool is_inner) {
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
    places[player] = {plate, {x, own.y, face.columns, face.rows}, is_right, is_inner};
  };
  for (int player = 0; player < on_left; ++player) place(player, false, player > 0);
  for (int player = count - 1; player >= on_left; --player) place(player, true, player < count - 1);
  return places;
}

/// The bubble stays in the corner, since further in it would cover the board's pieces.
void draw_bubble_beside(const Brush& brush, const Phrase& text, const SeatPlace& place,
                        Rect board) {
  const int width = board.width * 3 / 8;
  Rect corner = place.is_right ? board.cut_right(width) : board.cut_left(width);
  // Beside an inner face there is little room, and it is better to cover an ear than split a word.
  const std::string line = brush.translate(text);
  int longest_word = 0;
  for (const std::string_view word : words(line))
    longest_word = std::max(longest_word, display_width(word));
  const Rect face = place.face.inset(place.is_inner ? std::clamp(longest_word - 8, 1, 4) : 0, 0);
  const bool goes_left = place.is_right != place.is_inner;
  corner = goes_left ? corner.cut_left(face.x - corner.x)
                     : corner.cut_right(corner.right() - face.right());
  draw_bubble(brush, text, {corner.x, face.y + face.height / 12, corner.width, face.height},
              goes_left ? Tail::right : Tail::left);
}

void draw_bubble_under(const Brush& brush, const Phrase& text, Rect face, Rect board) {
  constexpr int width = 22;
  draw_bubble(brush, text, {std::min(face.x, board.right() - width), face.bottom(), width, 4},
              Tail::above);
}

}  // namespace

void draw_corner_seats(const SeatViews& seat_views, Rect board) {
  const std::vector<SeatPlace> places = places_in(seat_views, board);
  const auto& speech = seat_views.panel.speech;
  const auto is_speakers_neighbour = [&](int player) {
    return speech && player != speech->player &&
           places[player].is_right == places[speech->player].is_right;
  };
  // A small window has room for the bubble only in place of the neighbour's face.
  const bool has_room_under = board.height >= 26 && board.width >= 110;
  bool has_neighbour = false;
  for (int player = 0; player < seat_views.count(); ++player) {
    draw_plate(seat_views, player, places[player].plate);
    has_neighbour = has_neighbour || is_speakers_neighbour(player);
    if (has_room_under || !is_speakers_neighbour(player) || !speech->is_fresh)
      seat_views.draw_portrait(player, places[player].face);
  }
  if (!speech) return;
  const SeatPlace& place = places[speech->player];
  if (has_neighbour && has_room_under)
    return draw_bubble_under(seat_views.brush, speech->text, place.face, board);
  if (!has_neighbour || speech->is_fresh)
    draw_bubble_beside(seat_views.brush, speech->text, place, board);
}

}  // namespace slidestop::view

#include "widgets/celebration.hpp"

#include <cmath>

#include "widgets/landscape.hpp"
#include "widgets/logo.hpp"
#include "widgets/portraits.hpp"

namespace slidestop::view {
namespace {

/// The banner is delayed, so that the winning move can be seen first.
constexpr double banner_begins = 0.45;

void draw_confetti(const Brush& brush, Rect board, double time) {
  const int size = 1 + board.height / 40;
  Picture picture(board.size());
  for (int piece = 0; piece < board.width * board.height / (14 * size * size); ++piece) {
    // Every piece starts above the board, and has left it by the end.
    const double delay = pseudo_random(3 * piece) % 100 / 200.0;
    const double fall = (time - delay) * (2 + pseudo_random(3 * piece + 1) % 100 / 100.0);
    const auto sway = static_cast<int>(2 * size * std::sin(9 * fall + piece));
    const int x = static_cast<int>(pseudo_random(3 * piece + 2) % board.width) + sway;
    const auto y = static_cast<int>(std::floor(fall * picture.height())) - size;
    const SeatInks& inks = brush.palette.seats[piece % seat_color_count];
    if (brush.has_pixels()) {
      picture.fill({x, y, size, size}, sway % 2 == 0 ? inks.body : inks.light);
    } else if (piece % 2 == 0 && picture.area().contains(x, y)) {
      brush.canvas.put(board.x + x, board.y + y / 2, U'*', inks.name);
    }
  }
  picture.paint(brush.canvas, board.x, board.y);
}

void draw_banner(const SeatViews& seat_views, int winner, Rect board, double time) {
  const Brush& brush = seat_views.brush;
  const Phrase text = app::cheer(*seat_views.scene.record);
  const int face = portrait_size.rows * std::max(1, board.height / 20);
  const int letters = logo_height(brush, text, {board.width - 4, board.height / 3 + 1});
  Rect banner = board.centred(board.width, face + letters + 3);
  brush.canvas.fill(banner, brush.palette.base);
  const Rect area = banner.cut_top(face + 1);
  draw_rays(brush, area);
  // The confetti goes behind the face and the letters, so that it does not cover them.
  draw_confetti(brush, board, time);
  seat_views.draw_portrait(winner, area);
  draw_logo(brush, banner.inset(2, 1), text, seat_views.inks(winner).ramp());
}

}  // namespace

void draw_celebration(const SeatViews& seat_views, Rect board) {
  const std::optional<int> winner = seat_views.winner();
  const double time = seat_views.scene.celebration;
  if (!winner || time >= 1) return;
  if (time > banner_begins) return draw_banner(seat_views, *winner, board, time);
  draw_confetti(seat_views.brush, board, time);
}

}  // namespace slidestop::view

#include "widgets/cards.hpp"

#include "base/unicode.hpp"
#include "widgets/bubble.hpp"
#include "widgets/portraits.hpp"

namespace slidestop::view {
namespace {

struct Arrangement {
  enum class Kind : std::uint8_t {
    cards,     ///< A card with a face for each seat.
    one_face,  ///< One face, beside a line for each seat.
    lines,
  };

  Kind kind = Kind::lines;
  int across = 1;
  int rows_each = 0;
  int height = 0;
};

Arrangement arrange(const SeatViews& seat_views, Size available) {
  const int seats = seat_views.count();
  const int largest_scale = seat_views.brush.has_pixels() ? 2 : 1;
  using Kind = Arrangement::Kind;
  constexpr int face = portrait_size.rows;
  const auto grid = [&](Kind kind, int across, int rows_each) {
    return Arrangement{kind, across, rows_each, (seats + across - 1) / across * rows_each};
  };
  // From the most detailed to the plainest, each with the columns that it needs.
  const std::array<std::pair<int, Arrangement>, 9> choices{{
      {48, grid(Kind::cards, 1, largest_scale * face + 1)},
      {0, grid(Kind::cards, 1, face + 1)},
      {0, grid(Kind::cards, 1, face)},
      {50, grid(Kind::cards, 2, face + 1)},
      {50, grid(Kind::cards, 2, face)},
      {0, {Kind::one_face, 1, 1, face}},
      {0, grid(Kind::lines, 1, 1)},
      {0, grid(Kind::lines, 2, 1)},
      {0, {}},
  }};
  for (const auto& [columns, arrangement] : choices) {
    if (columns <= available.columns && arrangement.height <= available.rows) return arrangement;
  }
  return {};
}

void draw_name(const SeatViews& seat_views, int player, Rect line) {
  const Style style = seat_views.inks(player).name;
  line.cut_left(seat_views.write_mark(line.x, line.y, player) + 1 - line.x);
  seat_views.brush.line(line, shown_name(seat_views.seat(player)),
                        seat_views.is_highlighted(player) ? style.in_bold() : style);
}

void draw_seat_line(const SeatViews& seat_views, int player, Rect line) {
  const Brush& brush = seat_views.brush;
  const bool highlighted = seat_views.is_highlighted(player);
  brush.canvas.fill(line, highlighted ? brush.palette.raised : brush.palette.card);
  brush.line(line.cut_left(1), highlighted ? "▸" : "", brush.palette.strong);
  line.cut_right(1);
  const std::string status = brush.translate(seat_views.status(player));
  brush.line(line.cut_right(display_width(status) + 1), status, seat_views.inks(player).name,
             Align::right);
  draw_name(seat_views, player, line);
}

void draw_portrait(const SeatViews& seat_views, int player, Rect rect) {
  if (seat_views.winner() == player) draw_rays(seat_views.brush, rect);
  seat_views.draw_portrait(player, rect);
}

bool draw_speech(const SeatViews& seat_views, int player, Rect rect) {
  const auto& speech = seat_views.panel.speech;
  return speech && speech->player == player &&
         draw_bubble(seat_views.brush, speech->text, rect, Tail::left);
}

bool draw_card(const SeatViews& seat_views, int player, Rect card) {
  const Brush& brush = seat_views.brush;
  const bool highlighted = seat_views.is_highlighted(player);
  const bool is_narrow = card.width < 30;
  brush.canvas.fill(card, highlighted ? brush.palette.raised : brush.palette.card);
  const Rect edge = card.cut_left(1);
  if (highlighted) brush.block(edge, seat_views.inks(player).name);
  const int scale = face_scale(brush, card.size());
  draw_portrait(seat_views, player,
                card.cut_left(portrait_size.columns * scale + (is_narrow ? 0 : 2)));
  card = card.inset(is_narrow ? 0 : 1, 0);
  card.cut_top(is_narrow ? 0 : 2 * scale - 1);
  draw_name(seat_views, player, card.cut_top(1));
  card.cut_left(is_narrow ? 1 : 0);
  card.cut_top(scale - 1);
  brush.line(card.cut_top(1), seat_views.status(player), seat_views.inks(player).name);
  card.cut_top(card.height > 3 ? 1 : 0);
  return draw_speech(seat_views, player, {card.x - 1, card.y, card.width + 2, card.height});
}

bool draw_one_face(const SeatViews& seat_views, Rect rect) {
  const controller::SidePanel& panel = seat_views.panel;
  int player = seat_views.winner().value_or(panel.player.value_or(0));
  // A rival stays in sight during a person's turn.
  for (int seat = 0;
       seat < seat_views.count() && !seat_views.winner() && !seat_views.scene.is_replayed; ++seat) {
    if (seat_views.seat(seat).rung() && !seat_views.seat(player).rung()) player = seat;
  }
  seat_views.brush.canvas.fill(rect, seat_views.brush.palette.card);
  draw_portrait(seat_views, player, rect.cut_left(portrait_size.columns));
  if (seat_views.count() < 3) rect.cut_top(1);
  for (int seat = 0; seat < seat_views.count(); ++seat)
    draw_seat_line(seat_views, seat, rect.cut_top(1));
  rect.cut_top(rect.height > 2 ? 1 : 0);
  return draw_speech(seat_views, player, rect);
}

}  // namespace

int cards_height(const SeatViews& seat_views, Size available) {
  return arrange(seat_views, available).height;
}

bool draw_cards(const SeatViews& seat_views, Rect rect) {
  const auto [kind, across, rows_each, height] = arrange(seat_views, rect.size());
  if (height == 0) return false;
  if (kind == Arrangement::Kind::one_face) return draw_one_face(seat_views, rect);
  bool shows_speech = false;
  for (int player = 0; player < seat_views.count(); ++player) {
    const int width = rect.width / across;
    const Rect place{rect.x + player % across * width, rect.y + player / across * rows_each, width,
                     rows_each};
    if (kind == Arrangement::Kind::lines) {
      draw_seat_line(seat_views, player, place);
    } else if (draw_card(seat_views, player, place)) {
      shows_speech = true;
    }
  }
  return shows_speech;
}

}  // namespace slidestop::view

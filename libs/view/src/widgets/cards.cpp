#include "widgets/cards.hpp"

#include "base/unicode.hpp"
#include "widgets/portraits.hpp"

namespace slidestop::view {
namespace {

struct Arrangement {
  enum class Kind : std::uint8_t {
    cards,     ///< Each seat has its face.
    one_face,  ///< That of whoever matters now, beside a line for each seat.
    lines,
  };

  Kind kind = Kind::lines;
  int across = 1;
  int rows_each = 0;
  int height = 0;
};

Arrangement arrange(int seats, Size room) {
  using Kind = Arrangement::Kind;
  constexpr int face = portrait_size.rows;
  const auto grid = [&](Kind kind, int across, int rows_each) {
    return Arrangement{kind, across, rows_each, (seats + across - 1) / across * rows_each};
  };
  // From the handsomest to the plainest, each with the columns that it needs.
  const std::array<std::pair<int, Arrangement>, 9> choices{{
      {60, grid(Kind::cards, 1, 2 * face + 1)},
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
    if (columns <= room.columns && arrangement.height <= room.rows) return arrangement;
  }
  return {};
}

bool is_in_front(const Company& company, int player) {
  return company.winner().value_or(company.story.player.value_or(-1)) == player;
}

Phrase holding_of(const Company& company, int player) {
  return company.painter.holding(company.scene, player);
}

void draw_name(const Company& company, int player, Rect line) {
  const Style style = company.inks(player).name;
  line.cut_left(company.write_mark(line.x, line.y, player) + 1 - line.x);
  company.brush.line(line, shown_name(company.seat(player)),
                     is_in_front(company, player) ? style.in_bold() : style);
}

void draw_seat_line(const Company& company, int player, Rect line) {
  const Brush& brush = company.brush;
  const bool in_front = is_in_front(company, player);
  brush.canvas.fill(line, in_front ? brush.palette.raised : brush.palette.card);
  brush.line(line.cut_left(1), in_front ? "▸" : "", brush.palette.strong);
  line.cut_right(1);
  const std::string holding = brush.say(holding_of(company, player));
  brush.line(line.cut_right(display_width(holding) + 1), holding, company.inks(player).name,
             Align::right);
  draw_name(company, player, line);
}

void draw_portrait(const Company& company, int player, Rect rect) {
  if (company.winner() == player) draw_rays(company.brush, rect);
  draw_face(company.brush, rect, company.story.portraits.at(player), company.inks(player).name);
}

/// Returns whether all of it fits.
bool draw_speech(const Company& company, Rect rect) {
  const Phrase words = phrase("“{words}”", {{"words", company.story.speech.value().text}});
  if (company.brush.rows_for(words, rect.width) > rect.height) return false;
  company.brush.paragraph(rect, words, company.brush.palette.text);
  return true;
}

bool draw_card(const Company& company, int player, Rect card) {
  const Brush& brush = company.brush;
  const controller::Story& story = company.story;
  const bool in_front = is_in_front(company, player);
  const bool is_narrow = card.width < 30;
  brush.canvas.fill(card, in_front ? brush.palette.raised : brush.palette.card);
  const Rect edge = card.cut_left(1);
  if (in_front) brush.block(edge, company.inks(player).name);
  const int scale = face_scale(card.size());
  draw_portrait(company, player,
                card.cut_left(portrait_size.columns * scale + (is_narrow ? 0 : 2)));
  card = card.inset(is_narrow ? 0 : 1, 0);
  card.cut_top(is_narrow ? 0 : 2 * scale - 1);
  draw_name(company, player, card.cut_top(1));
  card.cut_left(is_narrow ? 1 : 0);
  card.cut_top(scale - 1);
  brush.line(card.cut_top(1), holding_of(company, player), company.inks(player).name);
  card.cut_top(card.height > 4 || !is_narrow ? 1 : 0);
  return story.speech && story.speech->player == player && draw_speech(company, card);
}

bool draw_one_face(const Company& company, Rect rect) {
  const controller::Story& story = company.story;
  const int player = company.winner().value_or(story.player.value_or(0));
  company.brush.canvas.fill(rect, company.brush.palette.card);
  draw_portrait(company, player, rect.cut_left(portrait_size.columns));
  if (company.count() < 3) rect.cut_top(1);
  for (int seat = 0; seat < company.count(); ++seat) draw_seat_line(company, seat, rect.cut_top(1));
  rect.cut_top(rect.height > 2 ? 1 : 0);
  return story.speech && story.speech->player == player && draw_speech(company, rect.inset(1, 0));
}

}  // namespace

int cards_height(const Company& company, Size room) {
  return arrange(company.count(), room).height;
}

bool draw_cards(const Company& company, Rect rect) {
  const auto [kind, across, rows_each, height] = arrange(company.count(), rect.size());
  if (height == 0) return false;
  if (kind == Arrangement::Kind::one_face) return draw_one_face(company, rect);
  bool has_spoken = false;
  for (int player = 0; player < company.count(); ++player) {
    const int width = rect.width / across;
    const Rect place{rect.x + player % across * width, rect.y + player / across * rows_each, width,
                     rows_each};
    if (kind == Arrangement::Kind::lines) {
      draw_seat_line(company, player, place);
    } else if (draw_card(company, player, place)) {
      has_spoken = true;
    }
  }
  return has_spoken;
}

}  // namespace slidestop::view

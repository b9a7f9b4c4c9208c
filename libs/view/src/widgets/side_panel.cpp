#include "widgets/side_panel.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "i18n/text_layout.hpp"
#include "widgets/text_field.hpp"

namespace slidestop::view {
namespace {

Style style_of(app::Tone tone, const Palette& palette) {
  switch (tone) {
    case app::Tone::advice: return palette.advice;
    case app::Tone::good: return palette.good;
    case app::Tone::bad: return palette.bad;
    case app::Tone::transient: return palette.warning;
    case app::Tone::plain: break;
  }
  return palette.text;
}

/// Draws nothing and returns false if the line does not fit.
bool draw_log_line(const SeatViews& seat_views, int player, const Phrase& text, Style style,
                   Rect& rest) {
  const int indent = display_width(seat_views.marks[player]) + 1;
  const int rows = seat_views.brush.rows_for(text, rest.width - indent);
  if (rows > rest.height) return false;
  if (rows == 0) return true;
  Rect lines = rest.cut_top(rows);
  seat_views.brush.line(lines.cut_left(indent), seat_views.marks[player],
                        seat_views.inks(player).name.in_bold());
  seat_views.brush.paragraph(lines, text, style);
  return true;
}

}  // namespace

int headline_height(const Brush& brush, const Phrase& text, int columns, bool spacious) {
  return std::max(1, brush.rows_for(text, columns - 2)) + (spacious ? 2 : 0);
}

Style draw_headline(const SeatViews& seat_views, const Phrase& text, Rect rect) {
  const Brush& brush = seat_views.brush;
  const bool has_winner = seat_views.winner() && !seat_views.panel.is_exercise;
  const auto player = has_winner ? seat_views.winner() : seat_views.panel.player;
  Style style = player ? seat_views.inks(*player).piece : brush.palette.bar.in_bold();
  if (!player && seat_views.panel.note.tone == app::Tone::good)
    style = brush.palette.of(SeatColor::green).piece;
  style.reverse = !brush.palette.has_color;
  const Rect band = rect.centred(rect.width, headline_height(brush, text, rect.width, false));
  for (int x = rect.x; x < rect.right() && band.y > rect.y && brush.has_pixels(); ++x) {
    brush.canvas.put_halves(x, band.y - 1, inherited_ink, style.paper);
    brush.canvas.put_halves(x, band.bottom(), style.paper, inherited_ink);
  }
  brush.canvas.fill(band, style);
  brush.paragraph(band.inset(1, 0), text, style);
  return style;
}

int remark_height(const Brush& brush, const Phrase& text, int columns) {
  return brush.rows_for(text, columns - 2);
}

void draw_remark(const Brush& brush, const app::Remark& remark, Rect rect) {
  const Style style = style_of(remark.tone, brush.palette);
  brush.canvas.fill(rect, brush.palette.card);
  brush.canvas.fill({rect.x, rect.y, 1, rect.height}, style, U'▎');
  const int rows = std::min(rect.height, remark_height(brush, remark.text, rect.width));
  brush.paragraph(rect.centred(rect.width - 2, rows), remark.text, style);
}

int prompt_height(const Brush& brush, const app::PromptText& prompt, int columns) {
  const int answer =
      prompt.replies.empty() ? text_field_height : static_cast<int>(prompt.replies.size());
  return remark_height(brush, prompt.title, columns) + remark_height(brush, prompt.text, columns) +
         1 + answer;
}

void draw_prompt(const SeatViews& seat_views, const app::PromptText& prompt, Rect rect) {
  const Brush& brush = seat_views.brush;
  const int replies = static_cast<int>(prompt.replies.size());
  rect = rect.inset(1, 0);
  const Rect answer = rect.cut_bottom(replies == 0 ? text_field_height : replies);
  rect.cut_top(brush.paragraph(rect, prompt.title, brush.palette.warning.in_bold()));
  brush.paragraph(rect, prompt.text, brush.palette.text);
  draw_replies(seat_views, prompt, answer);
}

void draw_replies(const SeatViews& seat_views, const app::PromptText& prompt, Rect rect) {
  const Brush& brush = seat_views.brush;
  if (prompt.replies.empty())
    draw_text_field(brush, rect.cut_top(text_field_height), seat_views.panel.dice);
  for (int index = 0; index < std::ssize(prompt.replies); ++index) {
    const app::PromptText::Choice& reply = prompt.replies[index];
    brush.button(rect.row(index), {.label = reply.label,
                                   .key = with_capital(to_utf8(reply.key)),
                                   .selected = index == seat_views.panel.reply,
                                   .click = controller::pick(controller::first_reply + index)});
  }
}

void draw_log(const SeatViews& seat_views, AlreadyShown already_shown, Rect rect) {
  const Brush& brush = seat_views.brush;
  const controller::SidePanel& panel = seat_views.panel;
  rect.cut_right(1);
  if (!already_shown.speech && panel.speech) {
    const Phrase text =
        phrase("{name}: “{words}”", {{"name", shown_name(seat_views.seat(panel.speech->player))},
                                     {"words", panel.speech->text}});
    draw_log_line(seat_views, panel.speech->player, text, brush.palette.text, rect);
  }
  std::span log(panel.log);
  if (already_shown.happened && panel.turn_has_ended && !log.empty()) log = log.subspan(1);
  // A small window shows only what has happened since the player's own last turn.
  const auto turns = static_cast<std::size_t>(
      brush.canvas.size().rows >= 34 ? 4 : std::max(1, seat_views.count() - 1));
  for (const controller::LogLine& line : log.first(std::min(turns, log.size()))) {
    if (!draw_log_line(seat_views, line.player, line.text, brush.palette.faint, rect)) break;
  }
}

void draw_score(const SeatViews& seat_views) {
  if (!seat_views.panel.score) return;
  const Brush& brush = seat_views.brush;
  const int left = brush.canvas.size().columns / 5;
  int x = brush.canvas.write(left, 0, brush.translate(phrase("Wins:")), brush.palette.bar);
  for (int player = 0; player < seat_views.count(); ++player) {
    // Two players may change places in a rematch, and their marks with them.
    const std::string name =
        i18n::shortened(brush.translate(shown_name(seat_views.seat(player))), 10);
    x = seat_views.count() > 2 ? seat_views.write_mark(x + 1, 0, player)
                               : brush.canvas.write(x + 1, 0, name, seat_views.inks(player).name);
    x = brush.canvas.write(x + 1, 0, fmt::to_string((*seat_views.panel.score)[player]),
                           brush.palette.bar.in_bold());
  }
}

}  // namespace slidestop::view

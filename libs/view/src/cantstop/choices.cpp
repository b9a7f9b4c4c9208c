#include "cantstop/choices.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "controller/lessons.hpp"
#include "rules/narration.hpp"
#include "rules/text.hpp"
#include "rules/unicode.hpp"

namespace slidestop::view {
namespace {

using controller::Option;
using controller::Table;

double bust_chance(const cantstop::Board& board) {
  return static_cast<double>(busting_rolls(board)) / cantstop::possible_rolls;
}

bool shows_odds(const Painter& painter, const Table& table) {
  const auto* run = std::get_if<controller::LessonRun>(&table.purpose);
  return run == nullptr ? painter.model.preferences.odds
                        : controller::lessons_of(Game::cantstop)[run->lesson].shows_odds;
}

bool shows_values(const Table& table) {
  return table.note.shows_values && !table.note.values.empty();
}

std::string pairing_words(const Painter& painter, const cantstop::Pairing& pairing) {
  const auto& dice = pairing.dice;
  const std::string sums = fmt::format("{}+{}, {}+{}", dice[0], dice[1], dice[2], dice[3]);
  const std::string reason = why_not(pairing);
  const auto play = pairing.play();
  if (!play) return fmt::format("{} × {}", sums, reason);
  return fmt::format("{} {} {}{}", sums, painter.unicode ? "→" : "->", choice_words(*play),
                     reason.empty() ? "" : " (" + reason + ")");
}

std::string roll_words(const cantstop::Board& board, bool with_odds) {
  if (!with_odds) return "Roll";
  const int busts = busting_rolls(board);
  if (busts == 0) return "Roll    you cannot bust";
  return fmt::format("Roll    {} bust ({} in {})", percent(bust_chance(board)), busts,
                     cantstop::possible_rolls);
}

std::string stop_words(const cantstop::State& state) {
  if (const auto column = state.forced_column()) {
    return fmt::format("Stop    × not while on a marker in {}", *column);
  }
  const auto topped = state.board().topped_columns();
  if (cantstop::apply(state, cantstop::Stop{})->winner()) return "Stop    and win the game!";
  if (!topped.empty())
    return fmt::format("Stop    and win column{} {}", topped.size() == 1 ? "" : "s",
                       listed(topped));
  const int steps = state.board().steps_at_stake();
  return steps == 0 ? "Stop" : "Stop    and keep " + counted(steps, "step");
}

std::string option_words(const Painter& painter, const Table& table, const Option& option,
                         int index) {
  const auto& state = std::get<cantstop::State>(table.position());
  if (option.pairing)
    return fmt::format("{}) {}", index + 1, pairing_words(painter, *option.pairing));
  if (index == 0) return roll_words(state.board(), shows_odds(painter, table));
  return index == 1 ? stop_words(state) : "Resign";
}

/// What stands at the right of a row: the coach's value for it, or the odds that it leaves.
std::string option_figure(const Painter& painter, const Table& table, const Option& option) {
  if (!option.action) return "";
  if (shows_values(table)) {
    const auto& values = table.note.values;
    const auto found = std::ranges::find(values, Action{*option.action}, &Choice::action);
    return found == values.end() ? "" : value_words(*found, scale_of(table.position()));
  }
  if (!option.pairing || !shows_odds(painter, table)) return "";
  return percent(bust_chance(
      cantstop::apply(std::get<cantstop::State>(table.position()), *option.action)->board()));
}

void draw_heading(const Painter& painter, const Scene& scene, const Table& table, Rect line) {
  const auto& state = std::get<cantstop::State>(table.position());
  std::string figures = state.dice() && shows_odds(painter, table) ? "next roll busts" : "";
  if (shows_values(table)) figures = state.players() == 1 ? "turns to go" : "chance to win";
  const std::string heading = headline(painter, table);
  const int end =
      painter.line(line, heading, styles_of(painter, scene, state.turn()).name.in_bold()).right();
  const Rect rest{end + 1, line.y, line.right() - end - 1, 1};
  std::string prompt;
  if (table.is_persons_turn() && heading.ends_with("turn."))
    prompt = state.dice() ? "Pair the dice." : "Roll or stop?";
  if (display_width(prompt) + 1 + display_width(figures) > rest.width) prompt.clear();
  painter.line(rest, prompt, {});
  // Beside a long name there is room only for the last words.
  while (display_width(figures) > rest.width && figures.find(' ') != std::string::npos)
    figures.erase(0, figures.find(' ') + 1);
  painter.line(rest, figures,
               shows_values(table) ? painter.palette.advice.in_bold() : painter.palette.faint,
               Align::right);
}

}  // namespace

void draw_choices(const Painter& painter, const Scene& scene, const Table& table, Rect rect) {
  const auto& state = std::get<cantstop::State>(table.position());
  draw_heading(painter, scene, table, {rect.x + 2, rect.y, rect.width - 2, 1});
  if (table.completed || (scene.is_animating() && state.dice())) return;

  const auto options = controller::options_of(state);
  for (int index = 0; index < std::ssize(options); ++index) {
    const Option& option = options[index];
    const Rect line = rect.row(index + 1);
    const bool chosen = index == table.option && (table.is_persons_turn() || table.held);
    const bool marked = option.action && scene.marked == Action{*option.action};
    Style style = option.action ? Style{} : painter.palette.faint;
    if (marked) style = painter.palette.advice.in_bold();
    if (chosen) style = painter.palette.selected;
    painter.canvas.fill({line.x + 1, line.y, line.width, 1}, style);
    if (chosen) painter.canvas.put(line.x, line.y, U'▸', Style{}.in_bold());
    const Rect figure =
        painter.line(line, option_figure(painter, table, option),
                     shows_values(table) && !chosen ? painter.palette.advice : style, Align::right);
    painter.line({line.x + 2, line.y, figure.x - line.x - 2, 1},
                 option_words(painter, table, option, index) + (marked ? " ★" : ""), style);
    painter.canvas.add_hotspot(line, controller::Pick{index});
  }
}

void draw_bust(const Painter& painter, const Scene& scene, Rect rect) {
  const auto& before = std::get<cantstop::State>(scene.previous());
  const auto& roll = std::get<cantstop::Roll>(std::get<cantstop::Action>(scene.last_action()));
  Flow flow(painter, {rect.x + 2, rect.y, rect.width - 2, rect.height});
  const Rect banner = flow.take(1);
  painter.canvas.fill(banner, painter.palette.alert);
  painter.line(
      banner,
      fmt::format(" Bust! {} cannot play these dice.", scene.record.seats[before.turn()].name),
      painter.palette.alert);
  for (const auto& pairing : pairings(before.board(), roll.dice.value())) {
    painter.line(flow.take(1), pairing_words(painter, pairing), {});
  }
}

}  // namespace slidestop::view

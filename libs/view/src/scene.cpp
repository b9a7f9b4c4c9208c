#include "scene.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "rules/narration.hpp"

namespace slidestop::view {

using controller::Pending;
using controller::Table;

std::string Scene::last_event() const {
  return index == 0 ? "" : narrate(previous(), last_action(), names());
}

const SeatStyles& styles_of(const Painter& painter, const Scene& scene, int player) {
  return painter.palette.of(scene.record.seats[player].color);
}

std::string headline(const Painter& painter, const Table& table) {
  const std::string& name = table.record.seat_to_move().name;
  if (table.completed) return "Well done!";
  if (table.is_computers_turn()) {
    if (table.paused) return name + "'s turn. Paused.";
    return table.held ? fmt::format("{} chooses {}.", name, choice_words(*table.held))
                      : name + " is thinking...";
  }
  if (painter.model.is_waiting_for(Pending::Kind::tip)) return "Looking for a tip...";
  return table.held ? "The coach is checking..." : name + "'s turn.";
}

std::string score_line(const Table& table) {
  const auto score = score_of(table);
  const auto& seats = table.record.seats;
  if (seats.size() == 1 || std::ranges::max(score) == 0) return "";
  std::vector<std::string> parts;
  for (std::size_t player = 0; player < seats.size(); ++player) {
    const std::string& name = seats[player].name;
    const bool ends_in_number = name.find_last_of("0123456789") == name.size() - 1;
    parts.push_back(fmt::format("{} {}{}", name, ends_in_number ? "has " : "", score[player]));
  }
  return fmt::format("Score: {}", fmt::join(parts, ", "));
}

void draw_verdict(const Painter& painter, Flow& flow, const Table& table) {
  const auto player = winner(table.position());
  Style style = painter.palette.selected;
  if (player && painter.palette.base.paper != default_ink) {
    style = painter.palette.of(table.record.seats[*player].color).piece;
  }
  const std::string text = table.record.verdict() + (player ? "!" : ".");
  const Rect banner = flow.take(rows_needed(text, flow.rest().width) + 2);
  painter.canvas.fill(banner, style);
  Flow(painter, banner.inset(0, 1)).say(text, style, Align::centre);
  for (const int row : {0, banner.height - 1}) {
    if (player) painter.line(banner.row(row), "★   ★   ★   ★   ★", style, Align::centre);
  }
  flow.say(score_line(table), Style{}.in_bold(), Align::centre);
}

std::string value_words(const Choice& choice, Scale scale) {
  if (scale == Scale::turns_left) return fmt::format("~{:.2f}", choice.value);
  if (!choice.proof) return "~" + percent(std::clamp(choice.value, 0.01, 0.99));
  if (choice.proof->outcome == Proof::Outcome::draw) return "draw";
  const bool wins = choice.proof->outcome == Proof::Outcome::win;
  const std::string word = wins ? "win" : "lose";
  // Players count their own moves, as puzzles do.
  return choice.proof->moves ? fmt::format("{} in {}", word, (*choice.proof->moves + 1) / 2) : word;
}

}  // namespace slidestop::view

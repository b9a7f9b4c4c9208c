#include <fmt/format.h>

#include "date.hpp"
#include "document.hpp"
#include "seat_text.hpp"
#include "storage/record_file.hpp"

namespace slidestop::storage {
namespace {

std::string start_text(const Position& start) {
  const auto standard = start_position(game_of(start), player_count(start));
  if (*standard != start) return to_string(start);
  return game_of(start) == Game::slide5 ? "start"
                                        : fmt::format("start players={}", player_count(start));
}

/// A line holds ten moves of Slide-5, or a turn of Can't Stop.
bool ends_line(const History& history, int index) {
  if (index + 1 == history.size()) return true;
  const auto* after = std::get_if<cantstop::State>(&history.positions()[index + 1]);
  if (after == nullptr) return index % 10 == 9;
  return !after->dice() && after->board().free_towers() == cantstop::tower_count;
}

}  // namespace

std::string record_text(const Record& record) {
  const History& history = record.history;
  std::string text = fmt::format("{}\ngame: {}\n", heading("record"), name_of(history.game()));
  if (record.started != 0) text += fmt::format("date: {}\n", date_text(record.started));
  for (const Seat& seat : record.seats) text += fmt::format("player: {}\n", seat_text(seat));
  text += fmt::format("position: {}\nseed: {}\n", start_text(history.start()), record.seed);
  if (record.practice) text += "practice: yes\n";
  if (record.typed_dice) text += "typed dice: yes\n";
  if (!record.tips.empty()) {
    text += "tips:";
    for (const int tip : record.tips) text += fmt::format(" {}", tip);
    text += '\n';
  }

  text += "actions:\n";
  for (int index = 0; index < history.size(); ++index) {
    text += to_string(history.actions()[index]);
    text += ends_line(history, index) ? '\n' : ' ';
  }
  if (record.drawn) text += "draw\n";
  return text + "end\n";
}

}  // namespace slidestop::storage

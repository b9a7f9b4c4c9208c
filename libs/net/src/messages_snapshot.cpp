// The lines that describe a whole game, both on the wire and in a table's file.

#include <fmt/format.h>

#include <array>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "net/messages.hpp"
#include "rules/start.hpp"

namespace slidestop::net {
namespace {

struct Mark {
  std::string_view word;
  bool Record::*flag;
};
constexpr std::array<Mark, 4> marks{{{"practice", &Record::practice},
                                     {"helped", &Record::helped},
                                     {"drawn", &Record::drawn},
                                     {"conceded", &Record::conceded}}};

std::string seat_line(const Seat& seat, bool is_vacant) {
  std::string who = seat.kind() == SeatKind::person ? "mine" : "other";
  if (seat.is_computer()) who = to_string(seat);
  return line_of({"seat", name_of(seat.color), is_vacant ? "vacant" : who, seat.name});
}

/// Lines that each begin with `word`, and have up to 40 of the items.
template <typename Item, typename Spell>
std::string list_lines(std::string_view word, const std::vector<Item>& items, Spell spell) {
  constexpr std::size_t items_per_line = 40;
  std::string text;
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (index % items_per_line == 0) text += word;
    text.append(" ").append(spell(items[index]));
    if ((index + 1) % items_per_line == 0 || index + 1 == items.size()) text += '\n';
  }
  return text;
}

}  // namespace

std::string snapshot_lines(const TableSnapshot& snapshot) {
  const Record& record = snapshot.record;
  std::string text =
      line_of({"game", name_of(record.history.game()), fmt::to_string(record.id),
               fmt::to_string(record.started), flag_text(snapshot.rules.allows_help),
               fmt::to_string(snapshot.rules.clock), start_text(record.history.start())});
  for (std::size_t player = 0; player < record.seats.size(); ++player) {
    const Seat& seat = record.seats[player];
    text += seat_line(seat, snapshot.vacant[player]);
    if (seat.animal()) text += line_of({"animal", fmt::to_string(*seat.animal())});
  }
  for (const Mark& mark : marks) {
    if (record.*mark.flag) text += line_of({"mark", mark.word});
  }
  if (record.conceder) text += line_of({"mark", "conceder", fmt::to_string(*record.conceder)});
  text += list_lines("stand-in", record.stand_in_actions,
                     [](int index) { return fmt::to_string(index); });
  return text + list_lines("did", record.history.actions(),
                           [](const Action& action) { return to_string(action); });
}

bool SnapshotReader::read(std::string_view word, Fields& fields) {
  if (word == "game") {
    read_game(fields);
  } else if (snapshot_ && word == "seat") {
    read_seat(fields);
  } else if (snapshot_ && word == "animal") {
    read_animal(fields);
  } else if (snapshot_ && word == "mark") {
    read_mark(fields);
  } else if (snapshot_ && word == "did") {
    read_actions(fields);
  } else if (snapshot_ && word == "stand-in") {
    read_stand_in_actions(fields);
  } else {
    return false;
  }
  return true;
}

void SnapshotReader::read_game(Fields& fields) {
  const Game game = fields.game();
  Record& record = snapshot_.emplace().record;
  record.id = fields.number64();
  record.started = fields.date();
  snapshot_->rules = {fields.flag(), fields.number(0, max_clock_seconds)};
  const auto start = parse_position(game, fields.rest());
  if (!start) return fields.invalidate();
  record.history = History(*start);
}

void SnapshotReader::read_seat(Fields& fields) {
  Record& record = snapshot_->record;
  const auto color = parse_seat_color(fields.word());
  const std::string_view who = fields.word();
  const auto name = parse_name(fields.rest());
  Result<Seat> seat = Seat{"", who == "mine" ? Occupant(LocalPerson{}) : RemotePerson{}};
  if (who != "mine" && who != "other" && who != "vacant") {
    seat = parse_computer(record.history.game(), who.substr(who.find(':') + 1));
  }
  if (!color || !name || !seat || record.seats.size() == max_seats) return fields.invalidate();
  for (const Seat& earlier : record.seats) {
    if (earlier.color == *color) fields.invalidate();
  }
  seat->name = *name;
  seat->color = *color;
  snapshot_->vacant[record.seats.size()] = who == "vacant";
  record.seats.push_back(*seat);
}

void SnapshotReader::read_animal(Fields& fields) {
  std::vector<Seat>& seats = snapshot_->record.seats;
  if (seats.empty() || seats.back().kind() != SeatKind::remote) return fields.invalidate();
  seats.back().occupant = RemotePerson{fields.animal()};
}

void SnapshotReader::read_mark(Fields& fields) {
  const std::string_view word = fields.word();
  for (const Mark& mark : marks) {
    if (mark.word == word) snapshot_->record.*mark.flag = true;
  }
  if (word == "conceder") snapshot_->record.conceder = fields.number(0, 1);
}

void SnapshotReader::read_stand_in_actions(Fields& fields) {
  std::vector<int>& indexes = snapshot_->record.stand_in_actions;
  for (const std::string_view word : words(fields.rest())) {
    const int index = parse_number(word).value_or(-1);
    if (index < 0 || indexes.size() == max_game_actions) return fields.invalidate();
    indexes.push_back(index);
  }
}

void SnapshotReader::read_actions(Fields& fields) {
  History& history = snapshot_->record.history;
  for (const std::string_view word : words(fields.rest())) {
    const auto action = parse_action(history.game(), word);
    if (!action || history.size() == max_game_actions ||
        !history.push(as_meant(history.current(), *action)))
      return fields.invalidate();
  }
}

std::optional<TableSnapshot> SnapshotReader::take() {
  std::optional<TableSnapshot> whole = std::exchange(snapshot_, std::nullopt);
  if (!whole) return whole;
  Record& record = whole->record;
  if (std::ssize(record.seats) != player_count(record.history.start())) return std::nullopt;
  if (!record.conceded || record.seats.size() != 2) record.conceder.reset();
  std::erase_if(record.stand_in_actions, [&](int index) { return index >= record.history.size(); });
  return whole;
}

}  // namespace slidestop::net

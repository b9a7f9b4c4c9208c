#include "net/messages.hpp"

#include <fmt/ranges.h>

#include <array>
#include <utility>

#include "base/overloaded.hpp"
#include "base/text.hpp"
#include "net/invitation.hpp"
#include "rules/start.hpp"

namespace slidestop::net {
namespace {

constexpr std::array<std::string_view, 8> refusal_words{
    "version", "nonsense", "busy", "wrong-code", "full", "declined", "closed", "elsewhere"};

constexpr std::array<std::pair<session::Command::Verb, std::string_view>, 7> verb_words{{
    {session::Command::Verb::choose, "choose"},
    {session::Command::Verb::undo, "undo"},
    {session::Command::Verb::draw, "draw"},
    {session::Command::Verb::resign, "resign"},
    {session::Command::Verb::yes, "yes"},
    {session::Command::Verb::no, "no"},
    {session::Command::Verb::why, "helped"},
}};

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

}  // namespace

std::string line_of(std::initializer_list<std::string_view> words) {
  std::string line;
  for (const std::string_view word : words) {
    if (!word.empty()) line.append(word) += ' ';
  }
  line.back() = '\n';
  return line;
}

template <typename Value>
Value Fields::value_or_invalidate(Result<Value> read) {
  if (read) return *std::move(read);
  invalidate();
  return {};
}

std::string_view Fields::word() {
  const std::string_view first = rest_.substr(0, rest_.find(' '));
  rest_.remove_prefix(std::min(first.size() + 1, rest_.size()));
  return first;
}

std::string_view Fields::rest() { return std::exchange(rest_, {}); }

int Fields::number(int lowest, int highest) {
  const auto read = parse_number(word());
  if (read && *read >= lowest && *read <= highest) return *read;
  invalidate();
  return lowest;
}

std::uint64_t Fields::number64() {
  const auto read = parse_number<std::uint64_t>(word());
  if (!read) invalidate();
  return read.value_or(0);
}

std::string Fields::token() {
  const std::string_view read = word();
  if (!is_token(read)) invalidate();
  return std::string(read);
}

Action Fields::action(Game game) { return value_or_invalidate(parse_action(game, word())); }
Game Fields::game() { return value_or_invalidate(parse_game(word())); }

std::vector<std::string> Fields::names() {
  std::vector<std::string> read;
  if (rest_.empty()) return read;
  for (const std::string_view piece : split(rest(), ',')) {
    read.push_back(value_or_invalidate(parse_name(piece)));
  }
  if (read.size() > max_seats) invalidate();
  return read;
}

std::string names_text(const std::vector<std::string>& names) {
  return fmt::format("{}", fmt::join(names, ","));
}

std::string greeting_line(int detail) {
  return line_of({greeting_word, fmt::to_string(protocol_version), fmt::to_string(detail)});
}

std::string refusal_line(Refusal refusal) {
  return line_of({"refused", refusal_words.at(static_cast<std::size_t>(refusal))});
}

Refusal read_refusal(Fields& fields) {
  const auto index = index_among(refusal_words, fields.word());
  return index ? static_cast<Refusal>(*index) : Refusal::nonsense;
}

std::string command_line(const session::Command& command, int sequence) {
  const bool has_action = command.verb == session::Command::Verb::choose;
  const auto* const known = std::ranges::find_if(
      verb_words, [&](const auto& each) { return each.first == command.verb; });
  return line_of({known->second, fmt::to_string(sequence), fmt::to_string(command.seat),
                  has_action ? to_string(command.action) : ""});
}

std::optional<session::Command> read_command(std::string_view verb, Fields& fields, Game game) {
  const auto* const known =
      std::ranges::find_if(verb_words, [&](const auto& each) { return each.second == verb; });
  if (known == verb_words.end()) return std::nullopt;
  session::Command command{known->first, {}, fields.seat(), true};
  if (command.verb == session::Command::Verb::choose) command.action = fields.action(game);
  return command;
}

std::string news_line(const session::Event& event, int sequence) {
  const auto line = [&](std::string_view word, int number = 0, const std::string& action = "") {
    return line_of({"news", fmt::to_string(sequence), word,
                    fmt::to_string(session::game_change_in(event)->player), fmt::to_string(number),
                    action});
  };
  return std::visit(
      Overloaded{
          [&](const session::Acted& acted) {
            return line("acted", acted.index, to_string(acted.action));
          },
          [&](const session::WentBack& undone) { return line("went-back", undone.actions_left); },
          [&](const session::Drawn&) { return line("drawn"); },
          [&](const session::Conceded&) { return line("conceded"); },
          [&](const session::Proposed& asked) {
            return asked.undo_to ? line("asks-undo", *asked.undo_to) : line("asks-draw");
          },
          [&](const session::Declined&) { return line("declined"); },
          [&](const session::Helped&) { return line("helped"); },
          [](const auto&) { return std::string(); }},
      event);
}

session::Event read_news(Fields& fields, Game game, int players) {
  const std::string_view word = fields.word();
  const session::GameChange change{fields.number(0, players - 1)};
  const int number = fields.number(0, max_game_actions);
  if (word == "went-back") return session::WentBack{change, number};
  if (word == "drawn") return session::Drawn{change};
  if (word == "conceded") return session::Conceded{change};
  if (word == "asks-undo") return session::Proposed{change, number};
  if (word == "asks-draw") return session::Proposed{change};
  if (word == "declined") return session::Declined{change};
  if (word == "helped") return session::Helped{change};

  const Action action = fields.action(game);
  // A roll without dice would take them from the seed, which a network game does not have.
  if (word != "acted" || lacks_dice(action)) fields.invalidate();
  return session::Acted{change, number, action};
}

std::string listing_line(const Listing& listing) {
  return line_of({"table", fmt::to_string(listing.number), name_of(listing.game),
                  fmt::to_string(listing.vacant), names_text(listing.names)});
}

Listing read_listing(Fields& fields) {
  return {fields.number(), fields.game(), fields.number(0, max_seats), fields.names()};
}

std::string snapshot_lines(const TableSnapshot& snapshot) {
  const Record& record = snapshot.record;
  std::string text =
      line_of({"game", name_of(record.history.game()), fmt::to_string(record.id),
               fmt::to_string(record.started), snapshot.rules.allows_help ? "1" : "0",
               fmt::to_string(snapshot.rules.clock), start_text(record.history.start())});
  for (std::size_t player = 0; player < record.seats.size(); ++player) {
    text += seat_line(record.seats[player], snapshot.vacant[player]);
  }
  for (const Mark& mark : marks) {
    if (record.*mark.flag) text += line_of({"mark", mark.word});
  }
  constexpr int actions_per_line = 40;
  for (int index = 0; index < record.history.size(); ++index) {
    text +=
        (index % actions_per_line == 0 ? "did " : " ") + to_string(record.history.actions()[index]);
    if ((index + 1) % actions_per_line == 0 || index + 1 == record.history.size()) text += '\n';
  }
  return text;
}

bool SnapshotReader::read(std::string_view word, Fields& fields) {
  if (word == "game") {
    read_game(fields);
  } else if (snapshot_ && word == "seat") {
    read_seat(fields);
  } else if (snapshot_ && word == "mark") {
    read_mark(fields);
  } else if (snapshot_ && word == "did") {
    read_actions(fields);
  } else {
    return false;
  }
  return true;
}

void SnapshotReader::read_game(Fields& fields) {
  constexpr std::uint64_t latest_date = 253'370'764'800;  // The year 9999 begins.
  const Game game = fields.game();
  Record& record = snapshot_.emplace().record;
  record.id = fields.number64();
  record.started = static_cast<std::int64_t>(std::min(fields.number64(), latest_date));
  snapshot_->rules = {fields.number(0, 1) == 1, fields.number(0, max_clock_seconds)};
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

void SnapshotReader::read_mark(Fields& fields) {
  const std::string_view word = fields.word();
  for (const Mark& mark : marks) {
    if (mark.word == word) snapshot_->record.*mark.flag = true;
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
  if (whole && std::ssize(whole->record.seats) != player_count(whole->record.history.start())) {
    return std::nullopt;
  }
  return whole;
}

}  // namespace slidestop::net

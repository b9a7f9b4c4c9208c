#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "date.hpp"
#include "document.hpp"
#include "record_actions.hpp"
#include "rules/text.hpp"
#include "seat_text.hpp"
#include "storage/record_file.hpp"

namespace slidestop::storage {
namespace {

Result<> check_game(Game game, std::string_view text) {
  const Game other = game == Game::slide5 ? Game::cantstop : Game::slide5;
  const std::string name = lower_case(text);
  if (name == name_of(game)) return {};
  return Error{ErrorKind::bad_text,
               name == name_of(other)
                   ? fmt::format("this is a game of {}: open it with {}-tui", title_of(other), name)
                   : fmt::format("the game is slide5 or cantstop, not {}", quote(text))};
}

Result<std::uint64_t> parse_seed(std::string_view text) {
  if (const auto seed = parse_number<std::uint64_t>(text)) return *seed;
  return Error{ErrorKind::bad_text,
               fmt::format("a seed is a number from 0 to {}, not {}", UINT64_MAX, quote(text))};
}

Result<std::vector<int>> parse_tips(std::string text) {
  std::ranges::replace(text, ',', ' ');
  std::vector<int> tips;
  for (const std::string_view word : words(text)) {
    const auto actions = parse_number(word);
    if (!actions || *actions < 0) {
      return Error{ErrorKind::bad_text,
                   fmt::format("a tip is noted as a number of actions, not {}", quote(word))};
    }
    tips.push_back(*actions);
  }
  return tips;
}

Result<History> parse_start(Game game, std::string_view text) {
  const auto start = parse_position(game, text);
  if (!start) return start.error();
  return History(*start);
}

Result<> read_field(Game game, std::string_view key, std::string_view value, Record& record) {
  if (key == "game") return check_game(game, value);
  if (key == "date") return assign(record.started, parse_date(value));
  if (key == "player") return add_seat(game, value, record.seats);
  if (key == "position") return assign(record.history, parse_start(game, value));
  if (key == "seed") return assign(record.seed, parse_seed(value));
  if (key == "practice") return assign(record.practice, parse_switch(value));
  if (key == "typed dice") return assign(record.typed_dice, parse_switch(value));
  if (key == "tips") return assign(record.tips, parse_tips(std::string(value)));
  return Error{ErrorKind::bad_text,
               fmt::format("expected game, date, player, position, seed, practice, typed dice, "
                           "tips or actions, not {}",
                           quote(key))};
}

/// Lets the position and the players stand in for each other, and checks that they agree.
Result<> complete_setup(Game game, bool has_position, Record& record) {
  const int seats = static_cast<int>(record.seats.size());
  if (!has_position) {
    const auto start = start_position(game, seats == 0 ? 2 : seats);
    if (!start) return start.error();
    record.history = History(*start);
  }
  const int players = player_count(record.history.start());
  if (seats == 0) record.seats = default_seats(game, players);
  if (seats == 0 || seats == players) return {};
  return Error{ErrorKind::bad_text, fmt::format("the position is for {}, but the record names {}",
                                                counted(players, "player"), seats)};
}

Result<Record> read_setup(Game game, const Document& document, std::span<const Line> lines) {
  Record record;
  std::map<std::string, int> line_of;
  for (const Line& line : lines) {
    const std::string key = line.key();
    if (!line_of.emplace(key, line.number).second && key != "player") {
      return document.error_at(line.number, {ErrorKind::bad_text, key + " is given twice"});
    }
    if (const auto read = read_field(game, key, line.value(), record); !read) {
      return document.error_at(line.number, read.error());
    }
  }
  const bool has_position = line_of.contains("position");
  if (const auto completed = complete_setup(game, has_position, record); !completed) {
    return document.error_at(line_of[has_position ? "position" : "player"], completed.error());
  }
  return record;
}

}  // namespace

Result<Loaded<Record>> parse_record(Game game, std::string_view text, std::string_view file_name) {
  const auto document = parse_document("record", text, file_name);
  if (!document) return document.error();
  const auto& lines = document->lines;
  const auto actions = std::ranges::find(lines, "actions", &Line::key);
  if (actions == lines.end()) {
    return document->error_at(
        document->last_line(),
        {ErrorKind::bad_text, document->source.empty()
                                  ? "the file is empty"
                                  : "the record is cut off: it has no line 'actions:'"});
  }
  auto record = read_setup(game, *document, {lines.begin(), actions});
  if (!record) return record.error();

  const auto read = read_actions(*document, {actions, lines.end()}, *record);
  for (int& tip : record->tips) tip = std::min(tip, record->history.size());
  return Loaded<Record>{*std::move(record), read ? std::nullopt : std::optional(read.error())};
}

}  // namespace slidestop::storage

// Parses the text of a position. `State::create` then checks it against the rules.

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "rules/cantstop/notation.hpp"

namespace slidestop::cantstop {
namespace {

Result<> read_markers(std::string_view text, Setup& setup) {
  const auto rows = split(text, '/');
  if (rows.size() > max_players) {
    return failure(ErrorKind::impossible_position,
                   phrase("a game has 1 to 4 players, not {players}", {{"players", rows.size()}}));
  }
  setup.players = static_cast<int>(rows.size());
  for (int player = 0; player < setup.players; ++player) {
    const auto squares = split(rows[player], ',');
    if (squares.size() != column_count) {
      return failure(ErrorKind::bad_text,
                     phrase("a position begins with 'start' or with markers: player {player} needs "
                            "11 numbers, for columns 2 to 12, not {text}",
                            {{"player", player + 1}, {"text", quote(rows[player])}}));
    }
    for (int index = 0; index < column_count; ++index) {
      const auto square = parse_number(squares[index]);
      if (!square)
        return failure(ErrorKind::bad_text, phrase("a marker is the number of a square, not {text}",
                                                   {{"text", quote(squares[index])}}));
      setup.markers[index][player] = *square;
    }
  }
  return {};
}

Result<> read_towers(std::string_view text, Setup& setup) {
  for (const std::string_view tower : split(text, ',')) {
    const auto halves = split(tower, ':');
    const auto number = parse_number(halves.front());
    const auto square = parse_number(halves.back());
    if (halves.size() != 2 || !number || !square || *square < 1) {
      return failure(ErrorKind::bad_text,
                     phrase("a tower is a column and a square from 1, as in 6:7, not {text}",
                            {{"text", quote(tower)}}));
    }
    if (const auto column = Column::create(*number); !column) return column.error();
    if (std::exchange(setup.towers[*number - first_column], *square) != 0) {
      return failure(ErrorKind::impossible_position,
                     phrase("column {column} has two towers", {{"column", *number}}));
    }
  }
  return {};
}

Result<> read_resigned(std::string_view text, Setup& setup) {
  for (const std::string_view piece : split(text, ',')) {
    const auto player = parse_number(piece);
    if (!player || *player < 1 || *player > max_players) {
      return failure(ErrorKind::bad_text, phrase("resigned lists players from 1 to 4, not {text}",
                                                 {{"text", quote(piece)}}));
    }
    if (std::exchange(setup.resigned[*player - 1], true)) {
      return failure(ErrorKind::bad_text,
                     phrase("resigned lists player {player} twice", {{"player", *player}}));
    }
  }
  return {};
}

Result<> read_key(std::string_view key, std::string_view value, Setup& setup) {
  if (key == "towers") return read_towers(value, setup);
  if (key == "resigned") return read_resigned(value, setup);
  if (key == "dice") return assign(setup.dice, parse_dice(value));
  if (key == "variant") return assign(setup.variant, parse_variant(value));
  if (key != "players" && key != "turn" && key != "goal") {
    return failure(
        ErrorKind::bad_text,
        phrase("the keys are players, turn, towers, dice, goal, variant and resigned, not {text}",
               {{"text", quote(key)}}));
  }
  const auto number = parse_number(value);
  if (!number || *number < 0)
    return failure(ErrorKind::bad_text,
                   phrase("{key} is a number, not {text}", {{"key", key}, {"text", quote(value)}}));
  if (key == "players") setup.players = *number;
  if (key == "turn") setup.turn = *number - 1;
  if (key == "goal") setup.goal = *number;
  return {};
}

}  // namespace

Result<State> parse_state(std::string_view text, int default_players) {
  const auto fields = joined_words(lower_case(text), ",/=:");
  if (fields.empty())
    return failure(ErrorKind::bad_text, phrase("the position is empty: try 'start'"));
  Setup setup{.players = default_players};
  const bool has_markers = fields.front() != "start";
  if (has_markers) {
    if (const auto read = read_markers(fields.front(), setup); !read) return read.error();
  }
  const int rows = setup.players;

  std::vector<std::string_view> seen;
  for (const std::string_view field : std::span(fields).subspan(1)) {
    const auto halves = split(field, '=');
    if (halves.size() != 2)
      return failure(ErrorKind::bad_text,
                     phrase("expected key=value, or 'then' and actions, not {text}",
                            {{"text", quote(field)}}));
    if (std::ranges::count(seen, halves[0]) > 0) {
      return failure(ErrorKind::bad_text,
                     phrase("{key} is given twice", {{"key", quote(halves[0])}}));
    }
    seen.push_back(halves[0]);
    if (const auto read = read_key(halves[0], halves[1], setup); !read) return read.error();
  }
  if (has_markers && setup.players != rows) {
    return failure(ErrorKind::bad_text, phrase("players={players}, but the markers are for {rows}",
                                               {{"players", setup.players}, {"rows", rows}}));
  }
  return State::create(setup);
}

}  // namespace slidestop::cantstop

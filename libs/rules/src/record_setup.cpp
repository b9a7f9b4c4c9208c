#include "record_setup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/date.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "rules/seat_text.hpp"
#include "rules/start.hpp"
#include "written_words.hpp"

namespace slidestop {
namespace {

constexpr std::array<std::string_view, 13> record_keys{
    "game", "date",   "player", "position", "seed",  "practice", "typed dice",
    "tips", "helped", "id",     "ended",    "daily", "forfeit"};

Error unreadable(const Phrase& cause) { return failure(ErrorKind::bad_text, cause); }

Result<> check_game(Game game, std::string_view text) {
  const auto named = parse_game(text);
  if (!named) return named.error();
  if (*named == game) return {};
  return unreadable(phrase("this is a game of {title}: open it with {program}-tui",
                           {{"title", title_of(*named)}, {"program", name_of(*named)}}));
}

Result<std::uint64_t> parse_whole_number(std::string_view text) {
  if (const auto seed = parse_number<std::uint64_t>(text)) return *seed;
  return unreadable(phrase("expected a number from 0 to {most}, not {text}",
                           {{"most", fmt::to_string(UINT64_MAX)}, {"text", quote(text)}}));
}

Result<std::vector<int>> parse_action_counts(std::string text) {
  std::ranges::replace(text, ',', ' ');
  std::vector<int> tips;
  for (const std::string_view word : words(text)) {
    const auto actions = parse_number(word);
    if (!actions || *actions < 0) {
      return unreadable(
          phrase("a tip is noted as a number of actions, not {text}", {{"text", quote(word)}}));
    }
    tips.push_back(*actions);
  }
  return tips;
}

Result<> add_forfeit(std::string_view text, Record& record) {
  const std::string_view number = split(text, ',').front();
  const int player = parse_number(trim(number)).value_or(0);
  if (player < 1 || player > max_seats) {
    return unreadable(phrase("a forfeit is a player's number and the cause, not {text}",
                             {{"text", quote(text)}}));
  }
  text.remove_prefix(std::min(text.size(), number.size() + 1));
  record.forfeits.push_back({player - 1, printable(trim(text))});
  return {};
}

Result<> read_field(Game game, std::string_view key, std::string_view written, Record& record) {
  if (key == "player") return add_seat(game, written, record.seats);
  if (key == "forfeit") return add_forfeit(written, record);
  const std::string folded = case_folded(written);
  const std::string_view value = trim(folded);
  if (key == "game") return check_game(game, value);
  if (key == "date") return assign(record.started, parse_date(written));
  if (key == "position") return {};  // It is read last, since `start` depends on the players.
  if (key == "seed") return assign(record.seed, parse_whole_number(value));
  if (key == "practice") return assign(record.practice, parse_switch(value));
  if (key == "typed dice") return assign(record.typed_dice, parse_switch(value));
  if (key == "tips") return assign(record.tips, parse_action_counts(std::string(value)));
  if (key == "helped") return assign(record.helped, parse_switch(value));
  if (key == "id") return assign(record.id, parse_whole_number(value));
  if (key == "ended") return assign(record.ended, parse_date(written));
  record.daily = printable(written);
  std::erase(record.daily, '"');
  return {};
}

/// The Levenshtein distance.
std::size_t edit_distance(std::string_view one, std::string_view other) {
  std::vector<std::size_t> row(other.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : one) {
    std::size_t diagonal = row[0]++;
    for (std::size_t index = 1; index < row.size(); ++index) {
      const std::size_t changed = diagonal + (letter == other[index - 1] ? 0 : 1);
      diagonal = std::exchange(row[index], std::min({changed, row[index] + 1, row[index - 1] + 1}));
    }
  }
  return row.back();
}

bool is_part_of_position(Game game, std::string_view key) {
  for (const RuleOption& option : rule_options(game, fewest_players(game))) {
    if (key == option.key) return true;
  }
  return key == "turn" || key == "board" || key == "setup";
}

/// A custom key, such as `event`, is kept. One that looks like a typo of a key that affects the
/// game is refused, since skipping it would misread the game.
Result<> check_unknown_line(Game game, const DocumentLine& line) {
  const std::string key = line.key();
  if (is_part_of_position(game, key)) {
    return unreadable(phrase("{text} is not a key of a record: it belongs in 'position'",
                             {{"text", quote(key)}}));
  }
  for (const std::string_view known :
       {"player", "position", "seed", "practice", "typed dice", "tips", "helped"}) {
    const std::size_t allowed = known.size() > 6 ? 2 : 1;
    const bool is_numbered = key.starts_with(known) && parse_number(trim(key.substr(known.size())));
    const bool is_shuffled = std::ranges::is_permutation(key, known);
    if (!is_numbered && !is_shuffled && edit_distance(key, known) > allowed) continue;
    return unreadable(phrase("{text} is not a key of a record: did you mean '{key}'?",
                             {{"text", quote(key)}, {"key", known}}));
  }
  if (line.has_value() && printable(key) == key) return {};
  return unreadable(phrase("expected a key and its value, as in 'player: Ada', not {text}",
                           {{"text", quote(line.text)}}));
}

Error no_effect(const Document& document, const DocumentLine& line) {
  return document.error_at(
      line.number, phrase("{text} does not change the game here", {{"text", quote(line.text)}}));
}

/// Without `position`, a key of a person's own may be their way to say where the game begins.
Result<> check_for_position(Game game, const Document& document, const DocumentLine& line,
                            Loaded<Record>& loaded) {
  const std::string key = line.key();
  const std::string value = case_folded(line.value());
  const bool is_about_the_end =
      std::ranges::any_of(std::array{"end", "final", "last", "result"},
                          [&](const char* word) { return key.find(word) != std::string::npos; });
  if (!is_about_the_end && parse_position(game, value.substr(0, position_size(value)))) {
    return document.error_at(line.number,
                             phrase("{text} is not a key of a record: did you mean '{key}'?",
                                    {{"text", quote(key)}, {"key", "position"}}));
  }
  constexpr std::array<std::string_view, 9> doubtful{
      "towers", "dice", "resigned", "first", "starts", "to move", "markers", "moves", "then"};
  if (index_among(doubtful, key)) loaded.warnings.push_back(no_effect(document, line));
  return {};
}

/// Reads a key that version 3 added. False if the line has none, or a person has used the key for
/// something else.
bool read_added_key(const DocumentLine& line, Record& record, std::string& profile_tags,
                    Annotations& annotations) {
  const std::string key = line.key();
  if (key == "stand-in")
    return static_cast<bool>(
        assign(record.stand_in_actions, parse_action_counts(std::string(line.value()))));
  if (key == "resigned" && (line.value() == "1" || line.value() == "2")) {
    record.conceder = line.value() == "1" ? 0 : 1;
    return true;
  }
  if (bool is_on = false; key == "imported" && assign(is_on, parse_switch(line.value())) && is_on) {
    record.imported = true;
    return true;
  }
  if (key == "profiles" && apply_profile_tags(line.value(), {})) {
    profile_tags = line.value();
    return true;
  }
  const std::int64_t order =
      key == "order" ? parse_number<std::int64_t>(line.value()).value_or(0) : 0;
  if (order <= 0 || order > 2 * max_order) return false;
  annotations.order = order;
  return true;
}

bool is_added_key(const DocumentLine& line) {
  Record record;
  std::string tags;
  Annotations annotations;
  return read_added_key(line, record, tags, annotations);
}

/// Reads one line's value, and keeps what else it says for the next save.
Result<> read_setup_line(Game game, const Document& document, const DocumentLine& line,
                         Loaded<Record>& loaded, Annotations& annotations) {
  std::string key = line.key();
  if (!index_among(record_keys, key)) {
    annotations.in_setup.push_back(line.with_text(escaped(line.text)));
    return line.text.empty() ? Result<>() : check_unknown_line(game, line);
  }
  if (auto read = read_field(game, key, line.value(), loaded.value); !read) {
    // These keys do not affect the game, and a person may use them for something else.
    if (key != "date" && key != "ended" && key != "id") return read;
    loaded.warnings.push_back(document.error_at(line.number, read.error()));
    annotations.in_setup.push_back(line.with_text(fmt::format("# {}", line.text)));
    return {};
  }
  if (key == "player") key += fmt::format(" {}", loaded.value.seats.size());
  if (!line.comment.empty()) annotations.beside[key] += line.comment;
  return {};
}

}  // namespace

bool has_record_key(Game game, const DocumentLine& line) {
  if (!line.has_value()) return false;
  const std::string key = line.key();
  return index_among(record_keys, key) || key == "actions" || key == "moves" ||
         gives_start(game, line);
}

bool gives_start(Game game, const DocumentLine& line) {
  return line.key() == "start" && begins_with_position(game, case_folded(line.value()));
}

Result<> read_setup(Game game, const Document& document, std::span<const DocumentLine> lines,
                    std::string& tags, Loaded<Record>& loaded, Annotations& annotations) {
  const bool has_position = std::ranges::count(lines, "position", &DocumentLine::key) > 0;
  std::map<std::string, int> line_of;
  for (const DocumentLine& line : lines) {
    const std::string key = line.key();
    if (document.version >= 3 && read_added_key(line, loaded.value, tags, annotations)) {
      if (!line.comment.empty()) annotations.beside[key] += line.comment;
      continue;
    }
    if (is_added_key(line)) {
      // It is a person's own note, and must not take effect once the file is saved as version 3.
      annotations.in_setup.push_back(line.with_text(fmt::format("# {}", line.text)));
      continue;
    }
    const bool is_known = index_among(record_keys, key).has_value();
    const bool may_repeat = key == "player" || key == "forfeit";
    if (is_known && !line_of.emplace(key, line.number).second && !may_repeat) {
      return document.error_at(line.number, phrase("{key} is given twice", {{"key", key}}));
    }
    if (const auto read = read_setup_line(game, document, line, loaded, annotations); !read)
      return document.error_at(line.number, read.error());
    if (!is_known && !has_position) {
      if (auto checked = check_for_position(game, document, line, loaded); !checked) return checked;
    }
    if (has_position && gives_start(game, line))
      loaded.warnings.push_back(no_effect(document, line));
  }
  return {};
}

Result<> complete_setup(Game game, const StartText& start_text, int default_players,
                        Record& record) {
  const int seats = static_cast<int>(record.seats.size());
  const auto start = start_text.line == 0 && seats > 0
                         ? start_position(game, seats)
                         : parse_position(game, start_text.line == 0 ? "start" : start_text.text,
                                          seats > 0 ? seats : default_players);
  if (!start) return start.error();
  record.history = History(*start);
  const int players = player_count(record.history.start());
  if (seats == 0) record.seats = default_seats(game, players);
  make_names_unique(record.seats);
  std::erase_if(record.forfeits,
                [&](const Disqualification& forfeit) { return forfeit.player >= players; });
  if (seats == 0 || seats == players) return {};
  return unreadable(plural("the position is for {count} player, but the record names {named}",
                           "the position is for {count} players, but the record names {named}",
                           players, {{"named", seats}}));
}

void check_title(Game game, const Document& document, Loaded<Record>& loaded) {
  for (int number = 1; number < document.heading.number; ++number) {
    const DocumentLine line = parse_line(document.source[number - 1], number);
    if (line.has_value() &&
        (line.key() == "position" || line.key() == "player" || gives_start(game, line))) {
      loaded.warnings.push_back(no_effect(document, line));
    }
  }
}

}  // namespace slidestop

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/date.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "record_actions.hpp"
#include "rules/seat_text.hpp"
#include "rules/start.hpp"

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

Result<std::uint64_t> parse_seed(std::string_view text) {
  if (const auto seed = parse_number<std::uint64_t>(text)) return *seed;
  return unreadable(phrase("expected a number from 0 to {most}, not {text}",
                           {{"most", fmt::to_string(UINT64_MAX)}, {"text", quote(text)}}));
}

Result<std::vector<int>> parse_tips(std::string text) {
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

Result<History> parse_start(Game game, std::string_view text) {
  const auto start = parse_position(game, text);
  if (!start) return start.error();
  return History(*start);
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

Result<> read_field(Game game, std::string_view key, std::string_view value, Record& record) {
  if (key == "game") return check_game(game, value);
  if (key == "date") return assign(record.started, parse_date(value));
  if (key == "player") return add_seat(game, value, record.seats);
  if (key == "position") return assign(record.history, parse_start(game, value));
  if (key == "seed") return assign(record.seed, parse_seed(value));
  if (key == "practice") return assign(record.practice, parse_switch(value));
  if (key == "typed dice") return assign(record.typed_dice, parse_switch(value));
  if (key == "tips") return assign(record.tips, parse_tips(std::string(value)));
  if (key == "helped") return assign(record.helped, parse_switch(value));
  if (key == "id") return assign(record.id, parse_seed(value));
  if (key == "ended") return assign(record.ended, parse_date(value));
  if (key == "forfeit") return add_forfeit(value, record);
  record.daily = printable(value);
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

/// Derives a missing position from the players, or the reverse, and checks that they agree.
Result<> complete_setup(Game game, bool has_position, Record& record) {
  const int seats = static_cast<int>(record.seats.size());
  if (!has_position) {
    const auto start = start_position(game, seats == 0 ? 2 : seats);
    if (!start) return start.error();
    record.history = History(*start);
  }
  const int players = player_count(record.history.start());
  if (seats == 0) record.seats = default_seats(game, players);
  make_names_unique(record.seats);
  if (seats == 0 || seats == players) return {};
  return unreadable(plural("the position is for {count} player, but the record names {named}",
                           "the position is for {count} players, but the record names {named}",
                           players, {{"named", seats}}));
}

/// False if the line is not one of those that only the games write, or a person has used its key
/// for something else.
bool read_own_line(const DocumentLine& line, std::string& profile_tags, Annotations& annotations) {
  const std::string key = line.key();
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

Result<> read_setup(Game game, const Document& document, std::span<const DocumentLine> lines,
                    Loaded<Record>& loaded, Annotations& annotations) {
  std::map<std::string, int> line_of;
  std::string tags;
  for (const DocumentLine& line : lines) {
    std::string key = line.key();
    if (document.version >= 3 && read_own_line(line, tags, annotations)) {
      if (!line.comment.empty()) annotations.beside[key] += line.comment;
      continue;
    }
    const bool is_known = index_among(record_keys, key).has_value();
    const bool may_repeat = key == "player" || key == "forfeit";
    if (is_known && !line_of.emplace(key, line.number).second && !may_repeat) {
      return document.error_at(line.number, phrase("{key} is given twice", {{"key", key}}));
    }
    Result<> read;
    if (!line.text.empty()) {
      read = is_known ? read_field(game, key, line.value(), loaded.value)
                      : check_unknown_line(game, line);
    }
    // These keys do not affect the game, and a person may use them for something else.
    const bool is_incidental = key == "date" || key == "ended" || key == "id";
    if (!read && !is_incidental) return document.error_at(line.number, read.error());
    if (!read) loaded.warnings.push_back(document.error_at(line.number, read.error()));
    if (key == "player") key += fmt::format(" {}", loaded.value.seats.size());
    if (!is_known) {
      annotations.in_setup.push_back(line.with_text(escaped(line.text)));
    } else if (!read) {
      annotations.in_setup.push_back(line.with_text("# " + line.text));
    } else if (!line.comment.empty()) {
      annotations.beside[key] += line.comment;
    }
  }
  const bool has_position = line_of.contains("position");
  if (const auto completed = complete_setup(game, has_position, loaded.value); !completed) {
    return document.error_at(line_of[has_position ? "position" : "player"], completed.error());
  }
  apply_profile_tags(tags, loaded.value.seats);
  return {};
}

}  // namespace

// Each version only added keys and words, so one reader serves them all.
Result<Loaded<Record>> parse_record(Game game, std::string_view text, std::string_view file_name,
                                    Annotations* annotations) {
  const auto document = parse_document(record_format, text, file_name);
  if (!document) return document.error();
  if (document->version == 0) return document->error_at(1, phrase("the file is empty"));
  const auto& lines = document->lines;
  auto actions = lines.begin();
  while (actions != lines.end() && actions->key() != "actions") ++actions;
  if (actions == lines.end()) {
    return document->error_at(document->last_line(),
                              phrase("the record is cut off: it has no line 'actions:'"));
  }
  const auto& source = document->source;
  Annotations found{{source.begin(), source.begin() + document->heading.number - 1}};
  if (!document->heading.comment.empty()) found.in_setup.push_back(document->heading.comment);
  Loaded<Record> loaded;
  const auto read = read_setup(game, *document, {lines.begin(), actions}, loaded, found);
  if (!read) return read.error();
  read_actions(*document, {actions, lines.end()}, loaded, found);
  for (int& tip : loaded.value.tips) tip = std::min(tip, loaded.value.history.size());
  if (annotations != nullptr) *annotations = std::move(found);
  return loaded;
}

}  // namespace slidestop

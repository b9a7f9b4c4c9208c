// Reads a record or the notation: finds its set-up, its position and its actions.

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "record_actions.hpp"
#include "record_setup.hpp"
#include "rules/seat_text.hpp"
#include "written_words.hpp"

namespace slidestop {
namespace {

using Lines = std::vector<DocumentLine>;

auto find_key(auto& lines, std::string_view key) {
  return std::ranges::find(lines, key, &DocumentLine::key);
}

/// Cuts off what follows the position, such as ` then 3 4`, and puts it before the other actions.
StartText split_start(int line, const std::string& text, Lines& actions) {
  const std::size_t size = position_size(text);
  if (size < text.size()) actions.insert(actions.begin(), {line, text.substr(size)});
  return {line, text.substr(0, size)};
}

/// Takes the position from the first lines of the notation. A mail may have wrapped it.
StartText take_start(Game game, Lines& lines) {
  StartText start;
  for (DocumentLine& line : lines) {
    const std::string text = case_folded(line.text);
    if (text.empty()) continue;
    const bool is_another = begins_with_position(game, text) && parse_position(game, start.text);
    if (start.line != 0 && (begins_with_action(game, text) || is_another)) break;
    const std::size_t size = position_size(text);
    start.text.append(text, 0, size) += ' ';
    if (start.line == 0) start.line = line.number;
    line.text = text.substr(size);
    // No position has as many characters, and parsing it for each further line would be slow.
    constexpr std::size_t max_position_bytes = 1000;
    if (!line.text.empty() || start.text.size() > max_position_bytes) break;
  }
  return start;
}

/// A text's lines, sorted by what they say.
struct Sections {
  Lines setup{};
  StartText start{};
  Lines actions{};
  bool needs_end = false;
};

Result<Sections> sections_of(Game game, const Document& document) {
  Lines lines = document.lines;
  auto label = find_key(lines, "actions");
  if (label == lines.end()) label = find_key(lines, "moves");
  const bool has_label = label != lines.end();
  const bool has_heading = document.heading.number != 0;
  if (has_heading && !has_label) {
    return document.error_at(document.last_line(),
                             phrase("the record is cut off: it has no line 'actions:'"));
  }
  const auto is_setup = [&](const DocumentLine& line) {
    return line.text.empty() || has_record_key(game, line);
  };
  const auto body = has_label ? label : std::ranges::find_if_not(lines, is_setup);
  Sections sections;
  sections.setup.assign(lines.begin(), body);
  sections.actions.assign(body, lines.end());
  if (has_label) sections.actions.front().text = label->value();
  // We never write an action on the `actions:` line, so a person did, who may not know about `end`.
  sections.needs_end = has_heading && label->value().empty();

  auto position = find_key(sections.setup, "position");
  if (position == sections.setup.end()) {
    position = std::ranges::find_if(
        sections.setup, [&](const DocumentLine& line) { return gives_start(game, line); });
  }
  if (position != sections.setup.end()) {
    position->text = fmt::format("position: {}", position->value());
    sections.start =
        split_start(position->number, case_folded(position->value()), sections.actions);
    return sections;
  }
  const auto first = std::ranges::find_if(
      sections.actions, [](const DocumentLine& line) { return !line.text.empty(); });
  const std::string text = first == sections.actions.end() ? "" : case_folded(first->text);
  if (has_label ? begins_with_position(game, text)
                : !text.empty() && !begins_with_action(game, text)) {
    sections.start = take_start(game, sections.actions);
  }
  return sections;
}

// Each version only added keys and words, so one reader serves them all.
Result<Loaded<Record>> read_game(Game game, std::string_view text, std::string_view file_name,
                                 int players, Annotations& annotations) {
  const auto document = parse_document(record_format, text, file_name);
  if (!document) return document.error();
  if (document->version == 0) {
    return document->error_at(1, file_name.empty() ? phrase("the position is empty: try 'start'")
                                                   : phrase("the file is empty"));
  }
  const auto sections = sections_of(game, *document);
  if (!sections) return sections.error();

  const bool has_heading = document->heading.number != 0;
  annotations.before_heading.assign(
      document->source.begin(),
      document->source.begin() + std::max(0, document->heading.number - 1));
  if (!document->heading.comment.empty()) annotations.in_setup.push_back(document->heading.comment);
  Loaded<Record> loaded;
  check_title(game, *document, loaded);
  std::string tags;
  if (const auto read = read_setup(game, *document, sections->setup, tags, loaded, annotations);
      !read)
    return read.error();
  if (const auto completed = complete_setup(game, sections->start, players, loaded.value);
      !completed) {
    const auto player = find_key(sections->setup, "player");
    const bool blames_players = sections->start.line == 0 && player != sections->setup.end();
    return document->error_at(blames_players ? player->number : sections->start.line,
                              completed.error());
  }
  apply_profile_tags(tags, loaded.value.seats);

  // Before version 3, a record with no seed had the dice of seed 0.
  const bool is_old = has_heading && document->version < 3;
  const ActionOptions options{
      .needs_end = sections->needs_end,
      .has_seed = is_old || find_key(sections->setup, "seed") != sections->setup.end(),
      .is_before_version_3 = is_old};
  read_actions(*document, sections->actions, options, loaded, annotations);
  if (loaded.problem && !has_heading) return *loaded.problem;
  for (int& tip : loaded.value.tips) tip = std::min(tip, loaded.value.history.size());
  return loaded;
}

}  // namespace

Result<Loaded<Record>> parse_record(Game game, std::string_view text, std::string_view file_name,
                                    Annotations* annotations) {
  Annotations found;
  auto loaded = read_game(game, text, file_name, 2, found);
  if (loaded && (!loaded->value.conceded || loaded->value.seats.size() != 2)) {
    loaded->value.conceder.reset();
  }
  if (loaded && annotations != nullptr) *annotations = std::move(found);
  return loaded;
}

Result<Loaded<Record>> parse_game_text(Game game, std::string_view text, int players) {
  Annotations ignored;
  return read_game(game, text, "", players, ignored);
}

Phrase describe_problems(const Loaded<Record>& loaded) {
  Phrase text = describe_warnings(loaded.warnings);
  if (!loaded.problem) return text;
  return text +
         phrase("Only part of this game could be read: {cause}.",
                {{"cause", loaded.problem->why()}}) +
         plural("The game goes on from the part that is whole ({count} action).",
                "The game goes on from the part that is whole ({count} actions).",
                loaded.value.history.size());
}

TextKind kind_of_text(Game game, std::string_view text) {
  DocumentLine line;
  while (!text.empty()) {
    const std::string_view written = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(std::min(text.size(), written.size() + 1));
    DocumentLine next = parse_line(written);
    if (version_in(record_format, next)) return TextKind::heading;
    if (line.text.empty()) line = std::move(next);
  }
  if (line.text.empty()) return TextKind::blank;
  if (has_record_key(game, line)) return TextKind::key;
  const std::string folded = case_folded(line.text);
  if (begins_with_position(game, folded)) return TextKind::position;
  return begins_with_action(game, folded) ? TextKind::actions : TextKind::other;
}

}  // namespace slidestop

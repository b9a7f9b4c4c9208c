#include "record_actions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "written_words.hpp"

namespace slidestop {
namespace {

using WordRole = WrittenWord::Role;

/// Whether the word cannot be a truncation of another action, as `1` is of `10`, or `6` of `6+9`.
bool is_complete_action(const std::string& word, const Position& position) {
  int beginning_with_word = 0;
  for (const Action& action : legal_actions(position)) {
    if (to_string(action).starts_with(word)) ++beginning_with_word;
  }
  const auto action = parse_action(game_of(position), word);
  return action && !lacks_dice(*action) && beginning_with_word <= 1 &&
         slidestop::apply(position, *action);
}

/// Each field must be one that `state` prints here. A bot may be told only some legal actions.
Result<> check_status(const Position& position, std::string_view written) {
  constexpr std::string_view legal = "legal=";
  const std::string status = status_text(position);
  const auto fields = words(status);
  const auto is_legal = [&](std::string_view action) {
    return status.starts_with(legal) &&
           std::ranges::count(split(fields.front().substr(legal.size()), ','), action) > 0;
  };
  for (const std::string_view field : joined_words(written, "=,")) {
    const bool holds = field.starts_with(legal)
                           ? std::ranges::all_of(split(field.substr(legal.size()), ','), is_legal)
                           : std::ranges::count(fields, field) > 0;
    if (holds) continue;
    return failure(ErrorKind::bad_text,
                   phrase("{text} does not fit here: after ';' this position has {status}",
                          {{"text", quote(field)}, {"status", status}}));
  }
  return {};
}

bool is_play(const Action& action) {
  return std::get_if<cantstop::Play>(std::get_if<cantstop::Action>(&action)) != nullptr;
}

class ActionReader {
 public:
  ActionReader(Record& record, const ActionOptions& options)
      : record_(record), options_(options), rolls_(record.history.rolls()) {}

  /// `next` is the word that follows on the same line, or is empty.
  Result<> read(const WrittenWord& word, std::string_view next) {
    if (word.role == WordRole::status) return check_status(history().current(), word.text);
    if (word.role == WordRole::unclear) {
      return failure(ErrorKind::bad_text,
                     phrase("{text} could be a move or a move number: number the moves in order, "
                            "or leave the marks out",
                            {{"text", quote(word.text + (word.mark == 0 ? '.' : word.mark))}}));
    }
    if (word.role != WordRole::action) return {};
    if (record_.drawn || record_.conceded) return comes_after_the_end(word);

    const bool concedes =
        word.text == "concede" || (word.text == "resign" && !resignation(history().game()));
    if (word.text == "draw" || concedes) {
      if (record_.is_finished()) return comes_after_the_end(word);
      (concedes ? record_.conceded : record_.drawn) = true;
      return {};
    }

    const auto action = parse_action(history().game(), word.text);
    if (!action) return action.error();
    if (lacks_dice(*action) && is_explained_by(next)) {
      follows_roll_ = true;
      return {};
    }
    const int number = history().size() + 1;
    const auto taken = take(*action, word.line);
    if (taken) return {};
    return failure(taken.error().kind,
                   phrase("action {number} ({action}): {cause}", {{"number", number},
                                                                  {"action", to_string(*action)},
                                                                  {"cause", taken.error().why()}}));
  }

 private:
  History& history() const { return record_.history; }

  static Error comes_after_the_end(const WrittenWord& word) {
    return failure(ErrorKind::out_of_order,
                   phrase("{text} comes after the game is over", {{"text", quote(word.text)}}));
  }

  /// Whether the word after a bare `roll` gives its dice, or what came of them.
  bool is_explained_by(std::string_view next) const {
    if (parse_roll(next)) return !next.starts_with("roll");
    const auto action = parse_action(history().game(), next);
    return !options_.has_seed && action && (is_play(*action) || next == "bust");
  }

  Result<> take(const Action& action, int line) {
    const bool follows_roll = std::exchange(follows_roll_, false);
    if (std::exchange(line_of_bust_, 0) == line && !follows_roll) {
      if (is_play(action)) {
        return failure(
            ErrorKind::illegal_action,
            phrase("the dice before it bust; if it is the next turn's climb, begin a new line"));
      }
      // People write `bust` after the dice that bust. Earlier versions took it for the next turn's.
      const bool is_next_bust = options_.is_before_version_3 && busting_roll(history().current());
      if (action == Action{cantstop::bust_without_dice} && !is_next_bust) return {};
    }

    // Record::take would also supply a bare roll's dice, but it recounts the rolls on every call.
    const Action filled =
        lacks_dice(action) && options_.has_seed ? nth_roll_of(record_.seed, rolls_) : action;
    if (auto taken = push_typed_action(history(), filled, follows_roll); !taken) return taken;
    if (!is_roll(history().actions().back())) return {};
    ++rolls_;
    if (filled != Action{cantstop::bust_without_dice} && is_between_turns(history().current()))
      line_of_bust_ = line;
    return {};
  }

  Record& record_;
  const ActionOptions& options_;
  long rolls_;
  bool follows_roll_ = false;
  int line_of_bust_ = 0;  ///< Set while the last action is a roll whose dice bust.
};

/// After `end`, a line is taken for a greeting or a date unless all of it is actions. "5.1." is a
/// date too, unless the game itself is written with marks.
bool is_postscript(Game game, const std::vector<WrittenWord>& line, bool game_has_marks) {
  return std::ranges::any_of(line, [&](const WrittenWord& word) {
    return !may_be_among_actions(game, word) || (word.mark != 0 && !game_has_marks);
  });
}

/// Keeps the lines as text, with a warning for each that may have been meant as part of a game.
void keep_postscript(const Document& document, std::span<const DocumentLine> lines,
                     Loaded<Record>& loaded, Annotations& annotations) {
  for (const DocumentLine& line : lines) {
    annotations.after_end.push_back(document.source[line.number - 1]);
    const TextKind kind = kind_of_text(loaded.value.history.game(), line.text);
    if (kind == TextKind::blank || kind == TextKind::other) continue;
    loaded.warnings.push_back(document.error_at(
        line.number,
        phrase("{text} comes after 'end', and is kept as text", {{"text", quote(line.text)}})));
  }
}

/// Says so if the word that could not be read begins another game.
Error error_in_line(const Document& document, const DocumentLine& line, Game game,
                    const Error& cause) {
  if (kind_of_text(game, line.text) != TextKind::position)
    return document.error_at(line.number, cause);
  return document.error_at(line.number,
                           phrase("another position begins here: give one game at a time"));
}

struct ActionWords {
  std::vector<WrittenWord> all;
  bool has_ended = false;
  std::vector<DocumentLine>::const_iterator postscript;
};

ActionWords words_before_postscript(Game game, const std::vector<DocumentLine>& lines) {
  std::vector<WrittenWord> all;
  bool has_ended = false;
  auto line = lines.begin();
  for (; line != lines.end(); ++line) {
    const auto found = written_words(case_folded(line->text), line->number);
    if (has_ended && is_postscript(game, found, !all.empty() && all.front().mark != 0)) break;
    has_ended = has_ended || std::ranges::count(found, WordRole::end, &WrittenWord::role) > 0;
    all.insert(all.end(), found.begin(), found.end());
  }
  find_move_numbers(game, all);
  return {std::move(all), has_ended, line};
}

}  // namespace

void read_actions(const Document& document, const std::vector<DocumentLine>& lines,
                  const ActionOptions& options, Loaded<Record>& loaded, Annotations& annotations) {
  Record& record = loaded.value;
  const Game game = record.history.game();
  const ActionWords written = words_before_postscript(game, lines);
  const std::vector<WrittenWord>& all = written.all;
  const bool is_cut_off = options.needs_end && !written.has_ended;

  ActionReader reader(record, options);
  auto word = all.begin();
  for (const DocumentLine& line : std::span(lines.begin(), written.postscript)) {
    const auto is_on_line = [&](auto each) {
      return each != all.end() && each->line == line.number;
    };
    const bool has_words = is_on_line(word);
    for (; is_on_line(word); ++word) {
      const bool at_cut = is_cut_off && document.ends_mid_word && word + 1 == all.end();
      if (at_cut && !is_complete_action(word->text, record.history.current())) break;
      if (word->role == WordRole::skipping_number) {
        loaded.warnings.push_back(document.error_at(
            line.number, phrase("the move numbers jump to {number}", {{"number", word->text}})));
      }
      if (const auto read =
              reader.read(*word, is_on_line(word + 1) ? std::string_view(word[1].text) : "");
          !read) {
        loaded.problem = error_in_line(document, line, game, read.error());
        return;
      }
    }
    if (!line.comment.empty())
      annotations.among_actions.push_back({record.history.size(), line.comment, !has_words});
  }
  keep_postscript(document, {written.postscript, lines.end()}, loaded, annotations);
  if (!is_cut_off) return;
  loaded.problem = document.error_at(
      document.last_line(), phrase("the record is cut off: its last line should be 'end'"));
}

Result<Loaded<Record>> with_actions(Record record, std::string_view text) {
  const auto document = parse_document(record_format, text, "");
  if (!document) return document.error();
  if (document->heading.number != 0)
    return failure(ErrorKind::bad_text,
                   phrase("another position begins here: give one game at a time"));
  Loaded<Record> loaded{std::move(record)};
  Annotations ignored;
  read_actions(*document, document->lines, {}, loaded, ignored);
  if (loaded.problem) return *loaded.problem;
  return loaded;
}

bool ends_record(std::string_view line) {
  return std::ranges::count(written_words(case_folded(parse_line(line).text), 0), WordRole::end,
                            &WrittenWord::role) > 0;
}

}  // namespace slidestop

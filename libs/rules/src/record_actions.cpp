#include "record_actions.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace slidestop {
namespace {

/// Splits text into one word per action. "6 + 9" and "roll: 1536" are one action each.
std::vector<std::string> written_words(std::string_view text) {
  std::string spaced;
  for (const char letter : lower_case(text)) {
    spaced += letter == ',' || letter == ';' ? ' ' : letter;
    // A move's number may touch the move, as in "1.7".
    if (letter == '.' || letter == ')') spaced += ' ';
  }
  std::vector<std::string> found;
  for (const std::string_view word : words(spaced)) {
    const bool continues =
        !found.empty() && (word.find_first_of("+:.") == 0 || found.back().ends_with('+') ||
                           found.back().ends_with(':'));
    if (!continues) found.emplace_back();
    found.back() += word;
  }
  return found;
}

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

class ActionReader {
 public:
  explicit ActionReader(Record& record) : record_(record) {}

  /// "1." and "2)" count as move numbers only if they increase and begin before the first action.
  /// Otherwise the last move of "7 4 1 1." would be silently lost.
  bool skips_move_number(std::string_view word) {
    const std::size_t mark = word.find_first_of(".)");
    const auto number = parse_number(word.substr(0, mark));
    if (mark == std::string_view::npos || !number || *number <= last_number_) return false;
    if (last_number_ == 0 && record_.history.size() > 0) return false;
    last_number_ = *number;
    return true;
  }

  Result<> take(const std::string& word) {
    History& history = record_.history;
    if (record_.is_finished()) {
      return failure(ErrorKind::out_of_order,
                     phrase("{text} comes after the game is over", {{"text", quote(word)}}));
    }
    const bool concedes = word == "concede" || (word == "resign" && !resignation(history.game()));
    if (word == "draw" || concedes) {
      (concedes ? record_.conceded : record_.drawn) = true;
      return {};
    }
    // Record::take would also supply a bare roll's dice, but it recounts the rolls on every call.
    const bool is_bare_roll = word == "roll" && has_dice(history.game());
    const int before = history.size();
    auto taken = push_typed_action(
        history, is_bare_roll ? to_string(nth_roll_of(record_.seed, rolls_)) : word);
    rolls_ += std::count_if(history.actions().begin() + before, history.actions().end(), is_roll);
    return taken;
  }

 private:
  Record& record_;
  long rolls_ = 0;
  int last_number_ = 0;
};

/// After `end`, a line that does not begin like an action is taken for a greeting or a signature.
bool is_postscript(const std::string& first_word) {
  if (first_word.front() >= '0' && first_word.front() <= '9') return false;
  return std::ranges::none_of(
      std::array{"roll", "stop", "bust", "resign", "concede", "draw", "end"},
      [&](const char* start) { return first_word.starts_with(start); });
}

/// Whether a line after `end` is kept as text. Once one is, so are all that follow it.
bool keep_as_text(const Document& document, const DocumentLine& line,
                  const std::vector<std::string>& found, Loaded<Record>& loaded,
                  Annotations& annotations) {
  const bool looks_like_moves = !found.empty() && !is_postscript(found.front());
  if (annotations.after_end.empty() && (found.empty() || looks_like_moves)) return false;
  if (looks_like_moves) {
    loaded.warnings.push_back(document.error_at(
        line.number, phrase("this line comes after other text, so it is not taken as moves")));
  }
  annotations.after_end.push_back(document.source[line.number - 1]);
  return true;
}

}  // namespace

void read_actions(const Document& document, std::span<const DocumentLine> lines,
                  Loaded<Record>& loaded, Annotations& annotations) {
  Record& record = loaded.value;
  // We never write an action on the `actions:` line, so a person did, who may not know about `end`.
  const bool written_by_hand = !lines.front().value().empty();
  bool has_ended = false;
  ActionReader reader(record);
  for (const DocumentLine& line : lines) {
    const bool is_first = &line == &lines.front();
    const std::vector<std::string> found = written_words(is_first ? line.value() : line.text);
    if (has_ended && keep_as_text(document, line, found, loaded, annotations)) continue;
    for (const std::string& word : found) {
      has_ended = has_ended || word == "end";
      if (word == "end" || reader.skips_move_number(word)) continue;
      const bool at_cut = !written_by_hand && !has_ended && document.ends_mid_word &&
                          &line == &lines.back() && &word == &found.back();
      if (at_cut && !is_complete_action(word, record.history.current())) break;
      if (const auto taken = reader.take(word); !taken) {
        loaded.problem = document.error_at(line.number, taken.error());
        return;
      }
    }
    if (line.comment.empty()) continue;
    annotations.among_actions.push_back({record.history.size(), line.comment, found.empty()});
  }
  if (written_by_hand || has_ended) return;
  loaded.problem = document.error_at(
      document.last_line(), phrase("the record is cut off: its last line should be 'end'"));
}

}  // namespace slidestop

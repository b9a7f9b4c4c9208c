#include "record_actions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/text.hpp"

namespace slidestop::storage {
namespace {

/// Adds each action of the text, as a line of its own. "6 + 9" and "roll: 1536" are one each.
void split_actions(std::string_view text, int line_number, std::vector<Line>& actions) {
  std::string spaced = lower_case(text);
  std::ranges::replace(spaced, ',', ' ');
  bool open = false;
  for (const std::string_view word : words(spaced)) {
    const bool continues = !actions.empty() && (open || word.find_first_of("+:") == 0);
    if (!continues) actions.push_back({line_number, ""});
    actions.back().text += word;
    open = word.ends_with('+') || word.ends_with(':');
  }
}

/// Whether a cut cannot have made this word out of another: `1` out of `10`, or `6` out of `6+9`.
bool is_surely_whole(const std::string& word, const Position& position) {
  const auto legal = legal_actions(position);
  const auto begins_with_word = [&](const Action& action) {
    return to_string(action).starts_with(word);
  };
  const auto action = parse_action(game_of(position), word);
  return action && word != "roll" && std::ranges::count_if(legal, begins_with_word) <= 1 &&
         slidestop::apply(position, *action);
}

class Replay {
 public:
  explicit Replay(Record& record) : record_(record) {}

  Result<> take(const std::string& word) {
    History& history = record_.history;
    if (word == "end") return {};
    if (record_.is_finished()) {
      return Error{ErrorKind::out_of_order, quote(word) + " comes after the game is over"};
    }
    if (word == "draw" && history.game() == Game::slide5) {
      record_.drawn = true;
      return {};
    }
    auto action = parse_action(history.game(), word);
    if (!action) return action.error();
    // Record::take would do this too, but it counts the rolls afresh every time.
    if (word == "roll") action = Action{cantstop::Roll{cantstop::nth_roll(record_.seed, rolls_)}};
    if (is_roll(*action)) ++rolls_;
    return history.push(*action);
  }

 private:
  Record& record_;
  int rolls_ = 0;
};

}  // namespace

Result<> read_actions(const Document& document, std::span<const Line> lines, Record& record) {
  std::vector<Line> actions;
  split_actions(lines.front().value(), lines.front().number, actions);
  // We never write an action beside `actions:`, so a person did, who need not know about `end`.
  const bool written_by_hand = !actions.empty();
  for (const Line& line : lines.subspan(1)) split_actions(line.text, line.number, actions);
  const bool cut_off = !written_by_hand && std::ranges::count(actions, "end", &Line::text) == 0;

  Replay replay(record);
  for (const Line& action : actions) {
    const bool at_cut = cut_off && document.ends_mid_word && &action == &actions.back();
    if (at_cut && !is_surely_whole(action.text, record.history.current())) break;
    if (const auto taken = replay.take(action.text); !taken) {
      return document.error_at(action.number, taken.error());
    }
  }
  if (!cut_off) return {};
  return document.error_at(
      document.last_line(),
      {ErrorKind::bad_text, "the record is cut off: its last line should be 'end'"});
}

}  // namespace slidestop::storage

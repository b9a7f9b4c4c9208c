#include "rules/history.hpp"

#include <algorithm>

#include "rules/text.hpp"

namespace slidestop {

Result<> History::push(const Action& action) {
  if (size() >= max_actions) {
    return failure(ErrorKind::out_of_range,
                   phrase("a game holds at most {most} actions", {{"most", max_actions}}));
  }
  const auto next = slidestop::apply(current(), action);
  if (!next) return next.error();
  actions_.push_back(action);
  positions_.push_back(*next);
  return {};
}

void History::truncate(int size) {
  const int kept = std::clamp(size, 0, this->size());
  actions_.erase(actions_.begin() + kept, actions_.end());
  positions_.erase(positions_.begin() + kept + 1, positions_.end());
}

int History::repetitions() const {
  return static_cast<int>(std::ranges::count(positions_, current()));
}

int History::rolls() const { return static_cast<int>(std::ranges::count_if(actions_, is_roll)); }

int History::turns_ended() const {
  return static_cast<int>(
      std::count_if(positions_.begin() + 1, positions_.end(), is_between_turns));
}

bool is_drawn_by_rule(const History& history) {
  return can_repeat(history.game()) && !is_over(history.current()) &&
         (history.size() >= moves_for_draw || history.repetitions() >= repetitions_for_draw);
}

Result<History> parse_history(Game game, std::string_view text) {
  std::string_view position_text = text;
  std::string_view actions_text;
  for (const std::string_view word : words(text)) {
    if (lower_case(word) != "then") continue;
    position_text = text.substr(0, word.data() - text.data());
    actions_text = text.substr(position_text.size() + word.size());
    break;
  }
  const auto start = parse_position(game, position_text);
  if (!start) return start.error();
  const auto actions = parse_actions(game, actions_text);
  if (!actions) return actions.error();

  History history(*start);
  for (const Action& action : *actions) {
    if (const auto taken = history.push(action); !taken) {
      return failure(taken.error().kind, phrase("action {number} ({action}): {cause}",
                                                {{"number", history.size() + 1},
                                                 {"action", to_string(action)},
                                                 {"cause", taken.error().why()}}));
    }
  }
  return history;
}

std::string to_string(const History& history) {
  std::string text = to_string(history.start());
  if (history.size() > 0) text += " then";
  for (const Action& action : history.actions()) text += ' ' + to_string(action);
  return text;
}

}  // namespace slidestop

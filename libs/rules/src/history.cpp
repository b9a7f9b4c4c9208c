#include "rules/history.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/text.hpp"

namespace slidestop {
namespace {

bool ends_turn(const Action& action, const Position& after) {
  const auto* state = std::get_if<cantstop::State>(&after);
  if (state == nullptr) return true;
  return !state->dice() &&
         !std::holds_alternative<cantstop::Play>(std::get<cantstop::Action>(action));
}

}  // namespace

Result<> History::push(const Action& action) {
  if (size() >= max_actions) {
    return Error{ErrorKind::out_of_range,
                 fmt::format("a game holds at most {} actions", max_actions)};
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
  int turns = 0;
  for (int index = 0; index < size(); ++index) {
    if (ends_turn(actions_[index], positions_[index + 1])) ++turns;
  }
  return turns;
}

bool is_drawn_by_rule(const History& history) {
  return history.game() == Game::slide5 && !is_over(history.current()) &&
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
      return Error{taken.error().kind, fmt::format("action {} ({}): {}", history.size() + 1,
                                                   to_string(action), taken.error().message)};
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

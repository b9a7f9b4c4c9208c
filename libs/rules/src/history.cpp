#include "rules/history.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace slidestop {
namespace {

bool is_bust_word(Game game, std::string_view word) {
  return has_dice(game) && lower_case(trim(word)) == "bust";
}

Result<> push_busting_roll(History& history) {
  if (is_over(history.current())) return game_is_over();
  if (const auto roll = busting_roll(history.current())) return history.push(*roll);
  return failure(ErrorKind::illegal_action, phrase("no roll can bust here"));
}

Result<> push_as_meant(History& history, std::string_view word) {
  if (is_bust_word(history.game(), word)) return push_busting_roll(history);
  const auto action = parse_action(history.game(), word);
  if (!action) return action.error();
  return history.push(as_meant(history.current(), *action));
}

/// The only legal pairing of the pending dice, unless `word` is itself a pairing.
std::optional<Action> omitted_pairing(const Position& position, std::string_view word) {
  if (word.find_first_of("0123456789") == 0) return std::nullopt;
  const std::vector<Action> legal = legal_actions(position);
  return legal.size() == 1 ? std::optional(legal.front()) : std::nullopt;
}

/// False if neither `earlier` nor any position before it can equal `later`. A Slide-5 cell is never
/// emptied.
bool may_recur(const Position& earlier, const Position& later) {
  const auto* const board = std::get_if<slide5::State>(&earlier);
  return board == nullptr || board->occupied() == std::get<slide5::State>(later).occupied();
}

}  // namespace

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
  int count = 1;
  for (int index = size() - 1; index >= 0 && may_recur(positions_[index], current()); --index) {
    if (positions_[index] == current()) ++count;
  }
  return count;
}

int History::rolls() const { return static_cast<int>(std::ranges::count_if(actions_, is_roll)); }

int History::turns_ended() const {
  return static_cast<int>(
      std::count_if(positions_.begin() + 1, positions_.end(), is_between_turns));
}

Result<> push_typed_action(History& history, std::string_view word) {
  const int size = history.size();
  if (const auto pairing = omitted_pairing(history.current(), trim(word))) {
    if (auto paired = history.push(*pairing); !paired) return paired;
  }
  auto taken = push_as_meant(history, word);
  if (!taken) history.truncate(size);
  return taken;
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

  History history(*start);
  int number = 0;
  for (const std::string& word : action_words(actions_text)) {
    ++number;
    const auto action = parse_action(game, word);
    if (!action && !is_bust_word(game, word)) return action.error();
    if (const auto taken = push_typed_action(history, word); !taken) {
      return failure(taken.error().kind, phrase("action {number} ({action}): {cause}",
                                                {{"number", number},
                                                 {"action", action ? to_string(*action) : "bust"},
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

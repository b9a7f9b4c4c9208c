#include "rules/history.hpp"

#include <algorithm>

#include "rules/record_text.hpp"

namespace slidestop {

namespace {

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

Result<> push_typed_action(History& history, const Action& action, bool follows_roll) {
  const int size = history.size();
  const auto* own_action = std::get_if<cantstop::Action>(&action);
  if (own_action != nullptr &&
      (follows_roll || !std::holds_alternative<cantstop::Play>(*own_action))) {
    const std::vector<Action> legal = legal_actions(history.current());
    if (legal.size() == 1) {
      if (auto paired = history.push(legal.front()); !paired) return paired;
    } else if (follows_roll && !legal.empty() && !is_roll(legal.front())) {
      // The dice on the table can be paired in several ways, so this fails and lists them.
      return history.push(cantstop::Roll{});
    }
  }
  auto taken = history.push(as_meant(history.current(), action));
  if (!taken) history.truncate(size);
  return taken;
}

bool is_drawn_by_rule(const History& history) {
  return can_repeat(history.game()) && !is_over(history.current()) &&
         (history.size() >= moves_for_draw || history.repetitions() >= repetitions_for_draw);
}

Result<History> parse_history(Game game, std::string_view text) {
  auto loaded = parse_game_text(game, text);
  if (!loaded) return loaded.error();
  if (loaded->problem) return *loaded->problem;
  return std::move(loaded->value.history);
}

std::string to_string(const History& history) {
  std::string text = to_string(history.start());
  if (history.size() > 0) text += " then";
  bool follows_dice = false;
  for (const Action& action : history.actions()) {
    const std::string word = to_string(action);
    const bool has_own_dice = word.starts_with("roll");
    // Without the word, a bust or a climb would be read as the outcome of the dice before it.
    if (follows_dice && is_roll(action) && !has_own_dice) text += " roll";
    text += ' ' + word;
    follows_dice = has_own_dice;
  }
  return text;
}

}  // namespace slidestop

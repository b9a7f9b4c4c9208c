#include "tutor/turn.hpp"

namespace slidestop::cantstop::ui {

const State& state_of(const Position& position) { return std::get<State>(position); }
const Action& action_of(const slidestop::Action& action) { return std::get<Action>(action); }

double bust_chance(const Board& board) {
  return static_cast<double>(busting_rolls(board)) / possible_rolls;
}

std::vector<int> towered_columns(const Board& board) {
  std::vector<int> numbers;
  for (const Column& column : board.columns()) {
    if (column.has_tower()) numbers.push_back(column.number());
  }
  return numbers;
}

bool is_bust(const State& before, const Action& action) {
  const auto* roll = std::get_if<Roll>(&action);
  if (roll == nullptr) return false;
  return roll->dice ? legal_plays(before.board(), *roll->dice).empty() : *roll == bust_without_dice;
}

bool stopping_wins(const State& state) {
  const auto stopped = cantstop::apply(state, Stop{});
  return stopped && stopped->winner();
}

std::vector<Offer> offers_of(const State& state) {
  std::vector<Offer> offers;
  if (state.is_over()) return offers;
  if (!state.dice()) {
    offers.resize(2);
    offers[roll_offer].action = Roll{};
    if (!state.forced_column()) offers[stop_offer].action = Stop{};
    return offers;
  }
  for (const Pairing& pairing : pairings(state.board(), *state.dice())) {
    if (const auto play = pairing.play()) offers.push_back({*play, pairing});
  }
  return offers;
}

std::optional<int> offer_index(const State& state, const Action& action) {
  const Action wanted = std::holds_alternative<Roll>(action) ? Roll{} : action;
  const std::vector<Offer> offers = offers_of(state);
  for (int index = 0; index < std::ssize(offers); ++index) {
    if (offers[index].action == wanted) return index;
  }
  return std::nullopt;
}

}  // namespace slidestop::cantstop::ui

#include "rules/cantstop/state.hpp"

#include <algorithm>

#include "base/overloaded.hpp"
#include "rules/cantstop/notation.hpp"
#include "rules/cantstop/pairing.hpp"

namespace slidestop::cantstop {

State::State() { static_cast<void>(board_.start_turn(Color::red)); }

bool State::has_resigned(int player) const {
  return player >= 0 && player < players_ && resigned_[player];
}

std::optional<int> State::forced_column() const {
  if (variant() != Variant::forced) return std::nullopt;
  for (const Column& column : board_.columns()) {
    if (column.has_opponent_on(column.tower(), color_of(turn_))) return column.number();
  }
  return std::nullopt;
}

Result<> State::roll(const Roll& action) {
  if (!action.dice && action.outcome) return roll_without_dice(*action.outcome);
  if (!action.dice)
    return failure(ErrorKind::illegal_action, phrase("a roll needs its dice, as in roll:1536"));
  if (std::ranges::any_of(*action.dice, [](int die) { return die < 1 || die > 6; })) {
    return failure(ErrorKind::out_of_range, phrase("a die shows 1 to 6"));
  }
  if (!is_bust(board_, *action.dice)) {
    dice_ = action.dice;
    return {};
  }
  return bust();
}

Result<> State::roll_without_dice(Play outcome) {
  if (outcome == Play{}) {
    return can_bust(board_) ? bust()
                            : failure(ErrorKind::illegal_action, phrase("no roll can bust here"));
  }
  if (can_be_rolled(board_, outcome)) return climb(outcome);
  return failure(ErrorKind::illegal_action,
                 phrase("no roll here leads to {play}", {{"play", to_string(outcome)}}));
}

Result<> State::bust() {
  if (auto reverted = board_.revert(); !reverted) return reverted;
  return pass_turn();
}

Result<> State::play(Play action) {
  if (!dice_)
    return failure(ErrorKind::out_of_order, phrase("there are no dice to pair: roll first"));
  if (!is_legal(board_, *dice_, action)) {
    return failure(
        ErrorKind::illegal_action,
        phrase(
            "{play} cannot be played with the dice {dice} ({legal})",
            {{"play", to_string(action)}, {"dice", to_string(*dice_)}, {"legal", status(*this)}}));
  }
  return climb(action);
}

Result<> State::climb(Play action) {
  for (const int sum : {action.first, action.second}) {
    if (sum == 0) continue;
    if (const auto step = board_.move(sum); !step) return step.error();
  }
  dice_.reset();
  return {};
}

Result<> State::stop() {
  if (const auto column = forced_column()) {
    return failure(ErrorKind::illegal_action,
                   phrase("the forced variant forbids stopping while the tower in column {column} "
                          "stands on an opponent's marker",
                          {{"column", *column}}));
  }
  if (auto committed = board_.commit(); !committed) return committed;
  note_win();
  return is_won_ ? Result<>{} : pass_turn();
}

Result<> State::resign() {
  if (auto reverted = board_.revert(); !reverted) return reverted;
  board_.withdraw(color_of(turn_));
  resigned_[turn_] = true;
  return pass_turn();
}

Result<> State::pass_turn() {
  for (int distance = 1; distance <= players_; ++distance) {
    const int next = (turn_ + distance) % players_;
    if (resigned_[next]) continue;
    turn_ = static_cast<std::uint8_t>(next);
    return board_.start_turn(color_of(next));
  }
  return {};
}

Result<State> apply(const State& state, const Action& action) {
  if (state.is_over()) return game_is_over();
  if (state.dice() && !std::holds_alternative<Play>(action)) {
    return failure(ErrorKind::out_of_order,
                   phrase("the dice {dice} must be paired first ({legal})",
                          {{"dice", to_string(*state.dice())}, {"legal", status(state)}}));
  }
  State next = state;
  const Result<> done = std::visit(
      Overloaded{[&](const Roll& roll) { return next.roll(roll); },
                 [&](Play play) { return next.play(play); }, [&](Stop) { return next.stop(); },
                 [&](Resign) { return next.resign(); }},
      action);
  if (!done) return done.error();
  return next;
}

std::vector<Action> legal_actions(const State& state) {
  if (state.is_over()) return {};
  if (state.dice()) {
    const auto plays = legal_plays(state.board(), *state.dice());
    return {plays.begin(), plays.end()};
  }
  if (state.forced_column()) return {Roll{}, Resign{}};
  return {Roll{}, Stop{}, Resign{}};
}

}  // namespace slidestop::cantstop

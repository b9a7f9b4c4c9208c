#include "review.hpp"

#include <algorithm>

namespace slidestop::cantstop {
namespace {

/// After a solo player resigns, the value is the turns that remained after the current one.
std::vector<double> final_values(const State& state, const Review& review) {
  std::vector<double> values(state.players());
  if (state.players() > 1) {
    if (const auto winner = state.winner()) values[*winner] = 1;
  } else if (!state.winner() && !review.values.empty()) {
    values[0] = review.values.back()[0] - 1;
  }
  return values;
}

/// The change in each player's value due to a choice. The opponents share the mover's loss in
/// proportion to their chances before the choice, or after it if the mover was sure to win.
std::vector<double> effect_of_choice(const std::vector<double>& from, const std::vector<double>& to,
                                     int mover, double loss) {
  std::vector<double> effect = from[mover] < 1 ? from : to;
  const double others = 1 - effect[mover];
  for (double& share : effect) share = others > 0 ? loss * share / others : 0;
  effect[mover] = -loss;
  return effect;
}

/// Splits the change that one action made: the choice's part is skill, and the rest is luck.
void split_luck_and_skill(Review& review, const State& before, const State& after,
                          const Action& action, double loss) {
  const std::vector<double>& from = review.values[review.values.size() - 2];
  const std::vector<double>& to = review.values.back();
  const bool resigned = std::holds_alternative<Resign>(action);
  const bool turn_ended = !after.dice() && !std::holds_alternative<Play>(action);
  const std::vector<double> skill = effect_of_choice(from, to, before.turn(), loss);
  for (std::size_t player = 0; player < review.luck_and_skill.size(); ++player) {
    const double change = review.scale == Scale::chance
                              ? to[player] - from[player]
                              : from[player] - to[player] - (turn_ended ? 1 : 0);
    const double chosen = resigned ? change : skill[player];
    review.luck_and_skill[player].skill += chosen;
    review.luck_and_skill[player].luck += change - chosen;
  }
}

}  // namespace

std::optional<Review> review_game(Coach& coach, Master& master, const History& history,
                                  const std::function<void(const Judgement&)>& on_decision,
                                  const Progress& progress, const std::stop_token& stop) {
  Evaluator& evaluator = coach.evaluator();
  Review review{.scale = scale_of(history.start())};
  // Without its dice, nobody can tell how much of a climb was luck.
  if (std::ranges::none_of(history.actions(), is_climb_without_dice)) {
    review.luck_and_skill.resize(player_count(history.start()));
  }
  const auto state_at = [&](int index) { return std::get<State>(history.positions()[index]); };
  const auto action_at = [&](int index) { return std::get<Action>(history.actions()[index]); };
  History so_far(history.start());
  double loss = 0;
  for (int index = 0; index <= history.size(); ++index) {
    if (stop.stop_requested()) return std::nullopt;
    const State state = state_at(index);
    const std::vector<RatedAction> options =
        state.is_over() ? std::vector<RatedAction>{} : evaluator.options(state);
    review.values.push_back(state.is_over() ? final_values(state, review)
                                            : evaluator.values_by_player(state, options[0].value));
    if (index > 0)
      split_luck_and_skill(review, state_at(index - 1), state, action_at(index - 1), loss);
    if (progress) progress((index + 1.0) / (history.size() + 1));
    if (index == history.size()) break;

    Judgement judgement = coach.judge(state, action_at(index));
    judgement.action_index = index;
    loss = judgement.loss;
    judgement.suits_opponents = loss > 0 && state.players() > 1 &&
                                slidestop::Action{master.choose(so_far)} == judgement.played;
    if (!so_far.push(history.actions()[index])) return std::nullopt;
    if (options.size() == 1 && loss == 0) continue;
    if (on_decision) on_decision(judgement);
    review.decisions.push_back(std::move(judgement));
  }
  return review;
}

}  // namespace slidestop::cantstop

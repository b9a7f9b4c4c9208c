#include "master.hpp"

#include <algorithm>
#include <array>

namespace slidestop::cantstop {
namespace {

/// Few games are longer than this, and the limit keeps master fast in those that are.
constexpr int lookback_actions = 500;

/// The winning chance that `hard` loses in a decision of an even game.
constexpr double loss_of_hard = 0.011;

/// A prior: every player starts with this many faultless decisions, so that one small mistake
/// counts for little.
constexpr double prior_decisions = 3;

int start_of_turn(const History& history) {
  const int mover = player_to_move(history.current());
  int index = history.size();
  while (index > 0 && player_to_move(history.positions()[index - 1]) == mover) --index;
  return index;
}

}  // namespace

Action Master::choose(const History& history) {
  const auto& state = std::get<State>(history.current());
  // The first roll is forced, and much less of the turn needs solving after it.
  if (is_first_roll(state)) return Roll{};
  return evaluator_.options(state, blend(history)).front().action;
}

float Master::blend(const History& history) {
  const auto& now = std::get<State>(history.current());
  const auto is_opponent = [&](int player) {
    return player != now.turn() && !now.has_resigned(player);
  };
  std::array<LossTally, max_players> by_player{};
  const int end = start_of_turn(history);
  for (int index = std::max(0, end - lookback_actions); index < end; ++index) {
    const int player = player_to_move(history.positions()[index]);
    if (!is_opponent(player)) continue;
    const auto [lost, weight] = loss_at(history, index);
    by_player[player].lost += lost;
    by_player[player].weight += weight;
  }
  double total = 0;
  int opponents = 0;
  for (int player = 0; player < now.players(); ++player) {
    if (!is_opponent(player)) continue;
    const auto [lost, weight] = by_player[player];
    total += std::min(1.0, lost / (weight + prior_decisions) / loss_of_hard);
    ++opponents;
  }
  return opponents == 0 ? 0 : static_cast<float>(total / opponents);
}

Master::LossTally Master::loss_at(const History& history, int index) {
  const auto& state = std::get<State>(history.positions()[index]);
  const auto& action = std::get<Action>(history.actions()[index]);
  cache_.resize(lookback_actions);
  std::optional<CachedLoss>& cached = cache_[index % lookback_actions];
  if (!cached || cached->state != state || cached->action != action) {
    cached = CachedLoss{state, action, measure_loss(state, action)};
  }
  return cached->tally;
}

Master::LossTally Master::measure_loss(const State& state, const Action& action) {
  if (is_first_roll(state) && std::holds_alternative<Roll>(action)) return {};
  const std::vector<RatedAction> options = evaluator_.options(state);
  if (options.size() < 2) return {};
  const double best = options.front().value;
  return {loss_of(options, action), 4 * best * (1 - best)};
}

}  // namespace slidestop::cantstop

#include "master.hpp"

#include <algorithm>
#include <array>

namespace slidestop::cantstop {
namespace {

/// How many actions master looks back over. Few games are longer, and none makes it slow.
constexpr int remembered_actions = 500;

/// The winning chance that `hard` loses in a decision of an even game.
constexpr double loss_of_hard = 0.011;

/// Everyone is credited with so many faultless decisions, so that one small slip means little.
constexpr double benefit_of_doubt = 3;

int start_of_turn(const History& history) {
  const int mover = player_to_move(history.current());
  int index = history.size();
  while (index > 0 && player_to_move(history.positions()[index - 1]) == mover) --index;
  return index;
}

}  // namespace

Action Master::choose(const History& history) {
  const auto& state = std::get<State>(history.current());
  // Here there is nothing to decide, and after the first roll much less needs solving.
  if (is_first_roll(state)) return Roll{};
  return appraiser_.options(state, lean(history)).front().action;
}

float Master::lean(const History& history) {
  const auto& now = std::get<State>(history.current());
  const auto is_opponent = [&](int player) {
    return player != now.turn() && !now.has_resigned(player);
  };
  std::array<Evidence, max_players> by_player{};
  const int end = start_of_turn(history);
  for (int index = std::max(0, end - remembered_actions); index < end; ++index) {
    const int player = player_to_move(history.positions()[index]);
    if (!is_opponent(player)) continue;
    const auto [lost, weight] = evidence_at(history, index);
    by_player[player].lost += lost;
    by_player[player].weight += weight;
  }
  double total = 0;
  int opponents = 0;
  for (int player = 0; player < now.players(); ++player) {
    if (!is_opponent(player)) continue;
    const auto [lost, weight] = by_player[player];
    total += std::min(1.0, lost / (weight + benefit_of_doubt) / loss_of_hard);
    ++opponents;
  }
  return opponents == 0 ? 0 : static_cast<float>(total / opponents);
}

Master::Evidence Master::evidence_at(const History& history, int index) {
  const auto& state = std::get<State>(history.positions()[index]);
  const auto& action = std::get<Action>(history.actions()[index]);
  judged_.resize(remembered_actions);
  std::optional<Judged>& judged = judged_[index % remembered_actions];
  if (!judged || judged->state != state || judged->action != action) {
    judged = Judged{state, action, weigh(state, action)};
  }
  return judged->evidence;
}

Master::Evidence Master::weigh(const State& state, const Action& action) {
  if (is_first_roll(state) && std::holds_alternative<Roll>(action)) return {};
  const std::vector<RatedAction> options = appraiser_.options(state);
  if (options.size() < 2) return {};
  const double best = options.front().value;
  return {loss_of(options, action), 4 * best * (1 - best)};
}

}  // namespace slidestop::cantstop

#include "styles.hpp"

#include "slide5/rivals/play_style.hpp"
#include "solved_cases.hpp"

namespace slidestop::slide5 {
namespace {

/// The moves that show the trait of the rival on that rung. Empty if the position has none.
LaneSet moves_showing_trait(const MoveContext& context, int rung) {
  const Board board = context.board;
  if (rung == 0) return wins_within(board.passed(), 1) ? losing_moves(board, 2) : 0;
  if (rung == rival_count - 1) {
    const LaneSet best = best_by_proof(prove_moves(board, proof_horizon));
    return best == best_by_proof(prove_moves(board, 7)) ? 0 : best;
  }
  const Preference preference = play_style_of(rung).preference;
  return best_lanes(all_lanes,
                    [&](int lane) { return preference_score(preference, context, lane); });
}

}  // namespace

std::vector<History> unfinished_games(Engine& engine, int count) {
  const std::array players{computer_named(engine, "easy"), computer_named(engine, "medium"),
                           computer_named(engine, "hard")};
  std::vector<History> games;
  Random random(3);
  for (History game; std::ssize(games) < count;) {
    const bool goes_on = game.push(players.at(random.below(3))(game, random.next())) &&
                         !is_over(game.current()) && game.size() < 40;
    if (!goes_on) game = History();
    if (goes_on && !wins_within(MoveContext::at(game).board, 1)) games.push_back(game);
  }
  return games;
}

std::vector<Traits> traits_of(const std::vector<TestPlayer>& players,
                              const std::vector<History>& games) {
  std::vector<Traits> shown(players.size());
  Traits chances{};
  Random random(4);
  for (const History& game : games) {
    std::array<LaneSet, rival_count> showing{};
    for (int trait = 0; trait < std::ssize(players); ++trait) {
      showing[trait] = moves_showing_trait(MoveContext::at(game), trait);
      if (showing[trait] == all_lanes) showing[trait] = 0;
      chances[trait] += showing[trait] != 0 ? 1 : 0;
    }
    for (std::size_t player = 0; player < players.size(); ++player) {
      const int lane = lane_played(players[player](game, random.next()));
      for (int trait = 0; trait < rival_count; ++trait)
        shown[player][trait] += has_lane(showing[trait], lane) ? 1 : 0;
    }
  }
  for (Traits& traits : shown) {
    for (int trait = 0; trait < rival_count; ++trait)
      traits[trait] /= std::max(chances[trait], 1.0);
  }
  return shown;
}

}  // namespace slidestop::slide5

#include "styles.hpp"

#include "slide5/rivals/temperament.hpp"
#include "solved_cases.hpp"

namespace slidestop::slide5 {
namespace {

/// For each trait, the moves that show it.
std::array<LaneSet, rival_count> telling_moves(const Decision& decision) {
  const Board board = decision.board;
  const auto suiting = [&](Taste taste) {
    return best_lanes(all_lanes, [&](int lane) { return suits(taste, decision, lane); });
  };
  const Proofs proofs = prove_moves(board, proof_horizon);
  const LaneSet best = best_by_proof(proofs);
  const Proof result = proofs[std::countr_zero(best)].value_or(Proof{});
  const bool is_deep_win = result.outcome == Proof::Outcome::win && result.moves >= 9;
  const bool is_threatened = wins_within(board.passed(), 1);
  return {is_threatened ? losing_moves(board, 2) : 0,
          suiting(Taste::edges),
          suiting(Taste::pushing),
          suiting(Taste::left),
          suiting(Taste::copying),
          suiting(Taste::threats),
          suiting(Taste::breaking),
          suiting(Taste::middle),
          suiting(Taste::traps),
          is_deep_win ? best : 0};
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
    if (goes_on && !wins_within(Decision::at(game).board, 1)) games.push_back(game);
  }
  return games;
}

std::vector<Traits> traits_of(const std::vector<Duellist>& players,
                              const std::vector<History>& games) {
  std::vector<Traits> shown(players.size());
  Traits chances{};
  Random random(4);
  for (const History& game : games) {
    std::array<LaneSet, rival_count> telling = telling_moves(Decision::at(game));
    for (int trait = 0; trait < rival_count; ++trait) {
      if (telling[trait] == all_lanes) telling[trait] = 0;
      chances[trait] += telling[trait] != 0 ? 1 : 0;
    }
    for (std::size_t player = 0; player < players.size(); ++player) {
      const int lane = lane_played(players[player](game, random.next()));
      for (int trait = 0; trait < rival_count; ++trait)
        shown[player][trait] += has_lane(telling[trait], lane) ? 1 : 0;
    }
  }
  for (Traits& traits : shown) {
    for (int trait = 0; trait < rival_count; ++trait)
      traits[trait] /= std::max(chances[trait], 1.0);
  }
  return shown;
}

}  // namespace slidestop::slide5

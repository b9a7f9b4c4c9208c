#include "trials.hpp"

#include "cantstop/play/card_play.hpp"
#include "cantstop/play/strategies.hpp"

namespace slidestop::cantstop {
namespace {

/// Keeps a hopeless card from taking long.
constexpr int most_turns = 60;

struct Outcome {
  int turns = 0;
  bool card_won = false;
};

/// The card has seat 0, and `hard` any other.
Outcome play(const Card& card, Situation situation, Random seeds) {
  int turns = 0;
  for (; !situation.finished() && turns < most_turns; ++turns) {
    Random dice(seeds.next());
    const TowerPaths paths(situation);
    situation = situation.after_turn(situation.mover == 0
                                         ? play_out_by_card(card, situation, paths, dice)
                                         : play_out_by_rule(Level::hard, situation, paths, dice));
  }
  return {turns, situation.needed[0] == 0};
}

}  // namespace

Strength try_card(const Card& card, int games, std::uint64_t seed) {
  int turns = 0;
  int wins = 0;
  for (int game = 0; game < games; ++game) {
    const Situation solo{.needed = {standard_goal}};
    const Situation duel{.needed = {standard_goal, standard_goal},
                         .seats = 2,
                         .mover = static_cast<std::uint8_t>(game % 2)};
    const auto stream = 2 * static_cast<std::uint64_t>(game);
    turns += play(card, solo, Random(seed, stream)).turns;
    wins += play(card, duel, Random(seed, stream + 1)).card_won ? 1 : 0;
  }
  return {static_cast<double>(turns) / games, static_cast<double>(wins) / games};
}

}  // namespace slidestop::cantstop

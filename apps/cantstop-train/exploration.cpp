#include "exploration.hpp"

#include <algorithm>

#include "cantstop/solver/playout.hpp"
#include "rules/cantstop/state.hpp"

namespace slidestop::cantstop {
namespace {

constexpr double standard_goal_games = 0.8;
constexpr double head_start_games = 0.06;
constexpr double resigned_player_games = 0.04;

void close_some_tracks(Situation& situation, Random& random) {
  for (int tracks = 1 + random.below(situation.seats > 2 ? 2 : 3); tracks > 0; --tracks) {
    situation.closed[random.below(track_count)] = true;
  }
}

void give_some_head_start(Situation& situation, Random& random) {
  const int seat = random.below(situation.seats);
  Setup setup{.players = situation.seats, .variant = situation.variant};
  give_head_start(setup, seat, 1 + random.below(2));
  for (std::size_t track = 0; track < track_count; ++track) {
    if (situation.closed[track]) continue;
    situation.markers[seat][track] = static_cast<std::uint8_t>(setup.markers[track][seat]);
  }
}

Climb any_choice(const TowerPaths::Choices& choices, Random& random) {
  return choices[random.below(static_cast<int>(choices.size()))];
}

std::optional<Heights> play_out_exploring(TurnSolver& solver, Random& random) {
  const bool bold = with_chance(0.5, random);
  return play_out(
      solver.paths(), {}, random,
      [&](const TowerPaths::Choices& choices) {
        return with_chance(0.2, random) ? any_choice(choices, random)
                                        : best_choice(solver, choices);
      },
      [&](const Climb& climb) {
        return bold ? solver.should_stop(climb) && with_chance(0.4, random)
                    : solver.should_stop(climb) || with_chance(0.25, random);
      });
}

}  // namespace

Situation random_start(const NetworkKind& kind, Random& random) {
  Situation situation{.seats = static_cast<std::uint8_t>(kind.seats), .variant = kind.variant};
  const int higher_goals = highest_goal(situation.seats) - standard_goal;
  int goal = standard_goal;
  if (higher_goals > 0 && !with_chance(standard_goal_games, random)) {
    goal += 1 + random.below(higher_goals);
  }
  std::fill_n(situation.needed.begin(), kind.seats, goal);
  const bool room_for_another =
      kind.seats < most_seats && goal <= highest_goal(situation.seats + 1);
  if (room_for_another && with_chance(resigned_player_games, random)) {
    close_some_tracks(situation, random);
  }
  if (with_chance(head_start_games, random)) give_some_head_start(situation, random);
  for (int turns = with_chance(0.3, random) ? random.below(4 * situation.seats) : 0; turns > 0;
       --turns) {
    const Situation next = after_random_turn(situation, random);
    if (!next.finished()) situation = next;
  }
  return situation;
}

Situation after_random_turn(const Situation& situation, Random& random) {
  const auto towers = play_out(
      TowerPaths(situation), {}, random,
      [&](const TowerPaths::Choices& choices) { return any_choice(choices, random); },
      [&](const Climb& climb) { return with_chance(climb.towers.full() ? 0.4 : 0.03, random); });
  return situation.after_turn(towers.value_or(Heights{}));
}

// A turn that busts is replayed in a solo game, where a bust only repeats the position, and when
// exploring, where it reaches nothing new.
Situation after_solved_turn(TurnSolver& solver, bool exploring, Random& random) {
  constexpr int most_tries = 20;
  const Situation& situation = solver.situation();
  std::optional<Heights> towers;
  for (int tries = situation.solo() || exploring ? most_tries : 1; tries > 0 && !towers; --tries) {
    towers = exploring ? play_out_exploring(solver, random) : play_out_best(solver, {}, random);
  }
  return situation.after_turn(towers.value_or(Heights{}));
}

}  // namespace slidestop::cantstop

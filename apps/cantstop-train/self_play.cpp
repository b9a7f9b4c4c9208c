#include "self_play.hpp"

#include <algorithm>
#include <memory>
#include <span>

#include "cantstop/playout.hpp"
#include "rules/cantstop/game_master.hpp"

namespace slidestop::cantstop {
namespace {

constexpr double exploring_turns = 0.15;
constexpr double branching_games = 0.6;
constexpr double standard_goal_games = 0.8;
constexpr double head_start_games = 0.06;
constexpr double resigned_player_games = 0.04;
constexpr int playouts_for_shares = 12;
constexpr int longest_game = 100;

/// How much of the next turn's correction is passed back, so that news of the end travels quickly.
constexpr float trace_decay = 0.7F;

bool happens(double chance, Random& random) { return random.fraction() < chance; }

void close_some_tracks(Standing& standing, Random& random) {
  for (int tracks = 1 + random.below(standing.seats > 2 ? 2 : 3); tracks > 0; --tracks) {
    standing.closed[random.below(track_count)] = true;
  }
}

void give_some_head_start(Standing& standing, Random& random) {
  const int seat = random.below(standing.seats);
  Setup setup{.players = standing.seats, .variant = standing.variant};
  give_head_start(setup, seat, 1 + random.below(2));
  for (std::size_t track = 0; track < track_count; ++track) {
    if (standing.closed[track]) continue;
    standing.markers[seat][track] = static_cast<std::uint8_t>(setup.markers[track][seat]);
  }
}

Climb any_choice(const Ladders::Choices& choices, Random& random) {
  return choices[random.below(static_cast<int>(choices.size()))];
}

Standing after_blind_turn(const Standing& standing, Random& random) {
  const auto towers = play_out(
      Ladders(standing), {}, random,
      [&](const Ladders::Choices& choices) { return any_choice(choices, random); },
      [&](const Climb& climb) { return happens(climb.towers.full() ? 0.4 : 0.03, random); });
  return standing.after_turn(towers.value_or(Heights{}));
}

/// The solver asks about many stops that it would never make, so the network must see some.
std::optional<Heights> play_out_loosely(TurnSolver& solver, Random& random) {
  const bool bold = happens(0.5, random);
  return play_out(
      solver.ladders(), {}, random,
      [&](const Ladders::Choices& choices) {
        return happens(0.2, random) ? any_choice(choices, random) : best_choice(solver, choices);
      },
      [&](const Climb& climb) {
        return bold ? solver.should_stop(climb) && happens(0.4, random)
                    : solver.should_stop(climb) || happens(0.25, random);
      });
}

/// Some games open with turns of blind play, for positions that only weaker players reach.
Standing some_start(const NetworkKind& kind, Random& random) {
  Standing standing{.seats = static_cast<std::uint8_t>(kind.seats), .variant = kind.variant};
  const int higher_goals = highest_goal(standing.seats) - standard_goal;
  int goal = standard_goal;
  if (higher_goals > 0 && !happens(standard_goal_games, random)) {
    goal += 1 + random.below(higher_goals);
  }
  std::fill_n(standing.needed.begin(), kind.seats, goal);
  const bool room_for_another = kind.seats < most_seats && goal <= highest_goal(standing.seats + 1);
  if (room_for_another && happens(resigned_player_games, random)) {
    close_some_tracks(standing, random);
  }
  if (happens(head_start_games, random)) give_some_head_start(standing, random);
  for (int turns = happens(0.3, random) ? random.below(4 * standing.seats) : 0; turns > 0;
       --turns) {
    const Standing next = after_blind_turn(standing, random);
    if (!next.finished()) standing = next;
  }
  return standing;
}

/// A bust is played again when it would only repeat the position, or follow one.
Standing next_standing(TurnSolver& solver, bool exploring, Random& random) {
  constexpr int most_tries = 20;
  const Standing& standing = solver.standing();
  std::optional<Heights> towers;
  for (int tries = standing.solo() || exploring ? most_tries : 1; tries > 0 && !towers; --tries) {
    towers = exploring ? play_out_loosely(solver, random) : play_out_best(solver, {}, random);
  }
  return standing.after_turn(towers.value_or(Heights{}));
}

Values solved_values(TurnSolver& solver, Random& random) {
  if (solver.standing().solo()) return {solver.bust_value()};
  return values_in_turn(solver, {}, solver.gain({}), playouts_for_shares, random);
}

/// Passes each turn's correction of the network back to the turn before, unless that one explored.
void trace_back(std::span<Sample> game, const std::vector<bool>& explored, const Network& network) {
  for (std::size_t turn = game.size() - 1; turn-- > 0;) {
    if (explored[turn]) continue;
    const Sample& next = game[turn + 1];
    const Values estimates = network.values(next.standing);
    for (std::size_t seat = 0; seat < next.standing.seats; ++seat) {
      game[turn].values[seat] += trace_decay * (next.values[seat] - estimates[seat]);
    }
  }
}

/// May give another end of an early turn, from which to start the next game: the empty board is
/// the dearest position to solve, and teaches nothing new.
std::optional<Standing> learn_from_game(TurnSolver& solver, const Network& network,
                                        Standing standing, Random& random,
                                        std::vector<Sample>& samples) {
  const std::size_t branching_turn = random.below(2 * standing.seats + 1);
  std::optional<Standing> branch;
  std::vector<bool> explored;
  while (!standing.finished() && explored.size() < longest_game) {
    solver.start(standing, network);
    samples.push_back({standing, solved_values(solver, random)});
    if (explored.size() == branching_turn && happens(branching_games, random)) {
      branch = next_standing(solver, true, random);
    }
    explored.push_back(happens(exploring_turns, random));
    standing = next_standing(solver, explored.back(), random);
  }
  trace_back(std::span(samples).last(explored.size()), explored, network);
  return branch && !branch->finished() ? branch : std::nullopt;
}

}  // namespace

std::vector<Sample> blind_play(const NetworkKind& kind, std::size_t turns, Random& random) {
  std::vector<Sample> samples;
  while (samples.size() < turns) {
    const std::size_t first = samples.size();
    Standing standing = some_start(kind, random);
    while (!standing.finished()) {
      samples.push_back({standing, {}});
      standing = after_blind_turn(standing, random);
    }
    // The solver needs about a third as many turns as blind play does.
    for (std::size_t turn = first; turn < samples.size(); ++turn) {
      samples[turn].values[standing.last_mover()] =
          standing.solo() ? -1 - static_cast<float>(samples.size() - 1 - turn) / 3 : 1;
    }
  }
  return samples;
}

std::vector<Sample> self_play(const NetworkKind& kind, const Network& network, std::size_t turns,
                              Random random) {
  const auto solver = std::make_unique<TurnSolver>();
  std::vector<Sample> samples;
  std::optional<Standing> branch;
  while (samples.size() < turns) {
    const Standing start = branch ? *branch : some_start(kind, random);
    branch = learn_from_game(*solver, network, start, random, samples);
  }
  return samples;
}

}  // namespace slidestop::cantstop

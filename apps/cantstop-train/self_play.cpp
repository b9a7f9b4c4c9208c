#include "self_play.hpp"

#include <memory>
#include <optional>
#include <utility>

#include "cantstop/play/strategies.hpp"
#include "cantstop/solver/playout.hpp"
#include "exploration.hpp"

namespace slidestop::cantstop {
namespace {

constexpr double exploring_turns = 0.15;
constexpr double branching_games = 0.6;
constexpr int playouts_for_shares = 12;
constexpr int playouts_of_hard = 96;
constexpr std::size_t longest_game = 100;

/// The lambda of TD(lambda): the share of the next turn's error that is passed back, so that a
/// game's result propagates quickly.
constexpr float trace_decay = 0.7F;

/// Plays games, and collects training samples from them.
class SelfPlay {
 public:
  SelfPlay(const NetworkKind& kind, Opponents opponents, const Network& network, Random random)
      : kind_(kind), opponents_(opponents), network_(network), random_(random) {}

  std::vector<Sample> play(std::size_t turns) && {
    while (solved_turns_ < turns) learn_from(play_game());
    return std::move(samples_);
  }

 private:
  struct PlayedTurn {
    Situation situation;
    Values values{};  ///< The mean over the turn's dice.
    bool explored = false;
  };

  Situation next_start() {
    if (branch_ && !branch_->finished()) return *std::exchange(branch_, std::nullopt);
    branch_.reset();
    if (opponents_ == Opponents::weaker)
      network_seat_ = random_.below(static_cast<int>(kind_.seats));
    return random_start(kind_, random_);
  }

  std::vector<PlayedTurn> play_game() {
    Situation situation = next_start();
    const int seats_solved = network_seat_ ? 1 : situation.seats;
    const std::size_t branching_turn = solved_turns_ + random_.below(2 * seats_solved + 1);
    std::vector<PlayedTurn> game;
    while (!situation.finished() && game.size() < longest_game) {
      PlayedTurn& turn = game.emplace_back(PlayedTurn{situation});
      if (network_seat_ && situation.mover != *network_seat_) {
        situation = play_as_hard(turn, *network_seat_);
        continue;
      }
      situation = play_as_solver(turn);
      if (solved_turns_++ == branching_turn && with_chance(branching_games, random_)) {
        branch_ = after_solved_turn(*solver_, true, random_);
      }
    }
    return game;
  }

  Situation play_as_solver(PlayedTurn& turn) {
    solver_->start(turn.situation, network_);
    if (turn.situation.solo()) {
      turn.values[0] = solver_->bust_value();
    } else if (network_seat_) {
      turn.values[*network_seat_] = solver_->bust_value() + solver_->gain({});
    } else {
      turn.values = values_in_turn(*solver_, {}, solver_->gain({}), playouts_for_shares, random_);
    }
    turn.explored = with_chance(exploring_turns, random_);
    return after_solved_turn(*solver_, turn.explored, random_);
  }

  Situation play_as_hard(PlayedTurn& turn, std::size_t seat) {
    const Situation& situation = turn.situation;
    const TowerPaths paths(situation);
    const auto play = [&] { return play_out_by_rule(Level::hard, situation, paths, random_); };
    const auto value = [&](const Situation& end) { return network_.value_for(end, seat); };
    turn.values[seat] = mean_value_after(situation, playouts_of_hard, play, value);
    return situation.after_turn(play());
  }

  [[nodiscard]] Values estimates(const Situation& situation) const {
    if (!network_seat_) return network_.values(situation);
    Values values{};
    values[*network_seat_] = network_.value_for(situation, *network_seat_);
    return values;
  }

  void learn_from(std::vector<PlayedTurn> game) {
    // Each turn's TD error is passed back to the turn before, unless that turn explored.
    for (std::size_t turn = game.size() - 1; turn-- > 0;) {
      if (game[turn].explored) continue;
      const PlayedTurn& next = game[turn + 1];
      const Values estimated = estimates(next.situation);
      for (std::size_t seat = 0; seat < kind_.seats; ++seat) {
        game[turn].values[seat] += trace_decay * (next.values[seat] - estimated[seat]);
      }
    }
    for (const PlayedTurn& turn : game) {
      const auto keep = [&](std::size_t seat) {
        samples_.push_back({turn.situation, seat, turn.values[seat]});
      };
      keep(network_seat_.value_or(turn.situation.last_mover()));
      // Play depends on the value to the player who has just moved. The other seats' values are
      // needed only to divide the remaining chance among two or more opponents.
      if (!network_seat_ && kind_.seats > 2) {
        const int steps = random_.below(turn.situation.seats - 1);
        keep(turn.situation.seat_after(turn.situation.mover, steps));
      }
    }
  }

  const NetworkKind& kind_;
  Opponents opponents_;
  const Network& network_;
  Random random_;
  std::unique_ptr<TurnSolver> solver_ = std::make_unique<TurnSolver>();
  std::optional<std::size_t> network_seat_;  ///< The network's seat, against weaker players.
  /// An alternative end of an early turn, from which to start the next game. The empty board is the
  /// slowest position to solve, and teaches nothing new.
  std::optional<Situation> branch_;
  std::size_t solved_turns_ = 0;
  std::vector<Sample> samples_;
};

}  // namespace

std::vector<Sample> random_play(const NetworkKind& kind, std::size_t turns, Random& random) {
  std::vector<Sample> samples;
  while (samples.size() < turns) {
    const std::size_t first = samples.size();
    Situation situation = random_start(kind, random);
    while (!situation.finished()) {
      const std::size_t seat = with_chance(0.5, random) && situation.seats > 2
                                   ? random.below(situation.seats)
                                   : situation.last_mover();
      samples.push_back({situation, seat, 0});
      situation = after_random_turn(situation, random);
    }
    for (std::size_t turn = first; turn < samples.size(); ++turn) {
      // The solver needs about a third as many turns as random play does.
      const float solo_value = -1 - static_cast<float>(samples.size() - 1 - turn) / 3;
      const float won = samples[turn].seat == situation.last_mover() ? 1 : 0;
      samples[turn].value = situation.solo() ? solo_value : won;
    }
  }
  return samples;
}

std::vector<Sample> self_play(const NetworkKind& kind, Opponents opponents, const Network& network,
                              std::size_t turns, Random random) {
  return SelfPlay(kind, opponents, network, random).play(turns);
}

}  // namespace slidestop::cantstop

#include "self_play.hpp"

#include <memory>
#include <optional>
#include <utility>

#include "cantstop/playout.hpp"
#include "cantstop/strategies.hpp"
#include "variety.hpp"

namespace slidestop::cantstop {
namespace {

constexpr double exploring_turns = 0.15;
constexpr double branching_games = 0.6;
constexpr int playouts_for_shares = 12;
constexpr int playouts_of_hard = 96;
constexpr std::size_t longest_game = 100;

/// How much of the next turn's correction is passed back, so that news of the end travels quickly.
constexpr float trace_decay = 0.7F;

/// Plays games, and keeps what they teach.
class Table {
 public:
  Table(const NetworkKind& kind, Opponents opponents, const Network& network, Random random)
      : kind_(kind), opponents_(opponents), network_(network), random_(random) {}

  std::vector<Sample> play(std::size_t turns) && {
    while (solved_turns_ < turns) learn_from(play_game());
    return std::move(samples_);
  }

 private:
  struct PlayedTurn {
    Standing standing;
    Values values{};  ///< The mean over the turn's dice.
    bool explored = false;
  };

  Standing next_start() {
    if (branch_ && !branch_->finished()) return *std::exchange(branch_, std::nullopt);
    branch_.reset();
    if (opponents_ == Opponents::weaker) favourite_ = random_.below(static_cast<int>(kind_.seats));
    return some_start(kind_, random_);
  }

  std::vector<PlayedTurn> play_game() {
    Standing standing = next_start();
    const int seats_solved = favourite_ ? 1 : standing.seats;
    const std::size_t branching_turn = solved_turns_ + random_.below(2 * seats_solved + 1);
    std::vector<PlayedTurn> game;
    while (!standing.finished() && game.size() < longest_game) {
      PlayedTurn& turn = game.emplace_back(PlayedTurn{standing});
      if (favourite_ && standing.mover != *favourite_) {
        standing = play_as_hard(turn, *favourite_);
        continue;
      }
      standing = play_as_solver(turn);
      if (solved_turns_++ == branching_turn && happens(branching_games, random_)) {
        branch_ = after_solved_turn(*solver_, true, random_);
      }
    }
    return game;
  }

  Standing play_as_solver(PlayedTurn& turn) {
    solver_->start(turn.standing, network_);
    if (turn.standing.solo()) {
      turn.values[0] = solver_->bust_value();
    } else if (favourite_) {
      turn.values[*favourite_] = solver_->bust_value() + solver_->gain({});
    } else {
      turn.values = values_in_turn(*solver_, {}, solver_->gain({}), playouts_for_shares, random_);
    }
    turn.explored = happens(exploring_turns, random_);
    return after_solved_turn(*solver_, turn.explored, random_);
  }

  Standing play_as_hard(PlayedTurn& turn, std::size_t seat) {
    const Standing& standing = turn.standing;
    const Ladders ladders(standing);
    const auto play = [&] { return play_out_by_rule(Level::hard, standing, ladders, random_); };
    const auto value = [&](const Standing& end) { return network_.value_for(end, seat); };
    turn.values[seat] = mean_value_after(standing, playouts_of_hard, play, value);
    return standing.after_turn(play());
  }

  [[nodiscard]] Values estimates(const Standing& standing) const {
    if (!favourite_) return network_.values(standing);
    Values values{};
    values[*favourite_] = network_.value_for(standing, *favourite_);
    return values;
  }

  void learn_from(std::vector<PlayedTurn> game) {
    // Each turn's correction of the network goes back to the turn before, unless that one explored.
    for (std::size_t turn = game.size() - 1; turn-- > 0;) {
      if (game[turn].explored) continue;
      const PlayedTurn& next = game[turn + 1];
      const Values estimated = estimates(next.standing);
      for (std::size_t seat = 0; seat < kind_.seats; ++seat) {
        game[turn].values[seat] += trace_decay * (next.values[seat] - estimated[seat]);
      }
    }
    for (const PlayedTurn& turn : game) {
      const auto keep = [&](std::size_t seat) {
        samples_.push_back({turn.standing, seat, turn.values[seat]});
      };
      keep(favourite_.value_or(turn.standing.last_mover()));
      // Play rests on the value to the player who has just moved. The other seats' values are
      // needed only to share out the rest among two or more.
      if (!favourite_ && kind_.seats > 2) {
        const int steps = random_.below(turn.standing.seats - 1);
        keep(turn.standing.seat_after(turn.standing.mover, steps));
      }
    }
  }

  const NetworkKind& kind_;
  Opponents opponents_;
  const Network& network_;
  Random random_;
  std::unique_ptr<TurnSolver> solver_ = std::make_unique<TurnSolver>();
  std::optional<std::size_t> favourite_;  ///< The network's seat, against weaker players.
  /// Another end of an early turn, from which to start the next game: the empty board is the
  /// dearest position to solve, and teaches nothing new.
  std::optional<Standing> branch_;
  std::size_t solved_turns_ = 0;
  std::vector<Sample> samples_;
};

}  // namespace

std::vector<Sample> blind_play(const NetworkKind& kind, std::size_t turns, Random& random) {
  std::vector<Sample> samples;
  while (samples.size() < turns) {
    const std::size_t first = samples.size();
    Standing standing = some_start(kind, random);
    while (!standing.finished()) {
      const std::size_t seat = happens(0.5, random) && standing.seats > 2
                                   ? random.below(standing.seats)
                                   : standing.last_mover();
      samples.push_back({standing, seat, 0});
      standing = after_blind_turn(standing, random);
    }
    for (std::size_t turn = first; turn < samples.size(); ++turn) {
      // The solver needs about a third as many turns as blind play does.
      const float solo_value = -1 - static_cast<float>(samples.size() - 1 - turn) / 3;
      const float won = samples[turn].seat == standing.last_mover() ? 1 : 0;
      samples[turn].value = standing.solo() ? solo_value : won;
    }
  }
  return samples;
}

std::vector<Sample> self_play(const NetworkKind& kind, Opponents opponents, const Network& network,
                              std::size_t turns, Random random) {
  return Table(kind, opponents, network, random).play(turns);
}

}  // namespace slidestop::cantstop

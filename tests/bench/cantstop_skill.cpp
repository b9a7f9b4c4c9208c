// Measures master with most of the luck taken out, so that small gains can be seen.

#include <fmt/format.h>

#include <fstream>
#include <memory>

#include "base/text.hpp"
#include "cantstop/play/master.hpp"
#include "cantstop/play/rival.hpp"
#include "cantstop/play/strategies.hpp"
#include "cantstop/solver/playout.hpp"
#include "cantstop_check.hpp"
#include "engine/cantstop/formula.hpp"
#include "rules/rivals.hpp"

namespace slidestop::cantstop {
namespace {

/// A player that can choose in a real game, and also play out a turn quickly in much the same way.
class Competitor {
 public:
  virtual ~Competitor() = default;
  virtual Action choose(const History& history, std::uint64_t seed) = 0;
  /// Called at the start of each turn, before any playout.
  virtual void prepare(const History& /*history*/) {}
  virtual Heights play_out(const Turn& turn, std::uint64_t seed, Random& dice) = 0;
  /// Which networks foretell a game against this player better.
  virtual Opponents strength() const { return Opponents::weaker; }
  /// The luck of a turn, where the player knows the mean value of its end with no playouts.
  virtual std::optional<double> exact_luck(const Situation& /*start*/, const Situation& /*end*/) {
    return std::nullopt;
  }
};

class SolverCompetitor final : public Competitor {
 public:
  SolverCompetitor(std::string weights, bool blends)
      : weights_(std::move(weights)), blends_(blends) {}

  Action choose(const History& history, std::uint64_t /*seed*/) override {
    return blends_ ? master_.choose(history)
                   : evaluator_.options(std::get<State>(history.current())).front().action;
  }
  void prepare(const History& history) override { blend_ = blends_ ? master_.blend(history) : 0; }
  Heights play_out(const Turn& turn, std::uint64_t /*seed*/, Random& dice) override {
    TurnSolver& solver = evaluator_.solver_for(turn.situation, blend_);
    return play_out_best(solver, turn.climb, dice).value_or(Heights{});
  }
  Opponents strength() const override { return Opponents::equal; }
  std::optional<double> exact_luck(const Situation& start, const Situation& end) override {
    if (!start.solo()) return std::nullopt;
    TurnSolver& solver = evaluator_.solver_for(start);
    const float gain =
        end == start ? 0 : solver.network().value_after_turn(end) - solver.bust_value();
    return gain - solver.gain({});
  }

 private:
  std::string weights_;
  Evaluator evaluator_{weights_};
  Master master_{evaluator_};
  bool blends_;
  float blend_ = 0;
};

class FormulaCompetitor final : public Competitor {
 public:
  Action choose(const History& history, std::uint64_t /*seed*/) override {
    return player_.choose(std::get<State>(history.current()));
  }
  Heights play_out(const Turn& turn, std::uint64_t /*seed*/, Random& dice) override {
    return play_out_best(player_.solver_for(turn.situation), turn.climb, dice).value_or(Heights{});
  }
  Opponents strength() const override { return Opponents::equal; }

 private:
  FormulaPlayer player_;
};

class RuleCompetitor final : public Competitor {
 public:
  explicit RuleCompetitor(Level level) : level_(level) {}

  Action choose(const History& history, std::uint64_t /*seed*/) override {
    const auto& state = std::get<State>(history.current());
    return level_ == Level::hard ? choose_like_glenn(state) : choose_by_rule_of_28(state);
  }
  Heights play_out(const Turn& turn, std::uint64_t /*seed*/, Random& dice) override {
    return play_out_by_rule(level_, turn.situation, turn.paths, dice);
  }

 private:
  Level level_;
};

class RivalCompetitor final : public Competitor {
 public:
  explicit RivalCompetitor(int rung) : style_(play_style_of(rung)) {}

  Action choose(const History& history, std::uint64_t seed) override {
    return rival_.choose(std::get<State>(history.current()), style_, seed);
  }
  Heights play_out(const Turn& turn, std::uint64_t seed, Random& dice) override {
    return rival_.play_out_turn(turn, style_, seed, dice);
  }

 private:
  PlayStyle style_;
  Rival rival_;
};

std::unique_ptr<Competitor> parse_solver(std::string_view text) {
  const auto parts = split(text, '=');
  if (parts[0] != "master" && parts[0] != "coach") return nullptr;
  std::string weights(built_in_weights());
  if (parts.size() > 1) {
    std::ifstream file(std::string(parts[1]), std::ios::binary);
    weights.assign(std::istreambuf_iterator<char>(file), {});
  }
  if (!is_weights_file(weights)) return nullptr;
  return std::make_unique<SolverCompetitor>(std::move(weights), parts[0] == "master");
}

std::unique_ptr<Competitor> parse_competitor(std::string_view text, const State& start) {
  if (auto solver = parse_solver(text)) return solver;
  if (text == "formula") {
    const bool fits = start.players() == 2 && start.goal() == standard_goal;
    return fits ? std::make_unique<FormulaCompetitor>() : nullptr;
  }
  if (text == "medium") return std::make_unique<RuleCompetitor>(Level::medium);
  if (text == "hard") return std::make_unique<RuleCompetitor>(Level::hard);
  const auto rung = rung_of(text);
  return rung && *rung < rival_count - 1 ? std::make_unique<RivalCompetitor>(*rung) : nullptr;
}

/// A control variate. A turn's luck is the value of its playout on the real dice, minus the mean
/// value of playouts on other dice. Luck averages zero whatever the values are, so subtracting it
/// from the real result adds no bias. The more accurate the values, the less noise remains.
struct LuckFreeGames {
  /// The turns of a solo game, or else 1 if `seat` wins.
  double result(const State& start, int seat, std::uint64_t seed) const {
    History history(start);
    double luck = 0;
    for (std::uint64_t turns = 0; !is_over(history.current()); ++turns) {
      const Turn turn(std::get<State>(history.current()));
      Competitor& mover = player_to_move(history.current()) == seat ? player : opponent;
      mover.prepare(history);
      luck += luck_of_turn(mover, turn, seat, seed, Random(seed, turns));
      play_turn(mover, history, seed, Random(seed, turns));
    }
    if (start.players() == 1) return history.turns_ended() + luck;
    return (winner(history.current()) == seat ? 1 : 0) - luck;
  }

  double luck_of_turn(Competitor& mover, const Turn& turn, std::size_t seat, std::uint64_t seed,
                      Random dice) const {
    constexpr int playouts = 200;
    const auto play = [&] { return mover.play_out(turn, seed, dice); };
    const Opponents opponents = opponent.strength();
    const auto value = [&](const Situation& end) {
      return opponents == Opponents::equal
                 ? built_in_network(end).values(end)[seat]
                 : network_in(built_in_weights(), end, opponents).value_for(end, seat);
    };
    const Situation end = turn.situation.after_turn(play());
    if (const auto luck = mover.exact_luck(turn.situation, end)) return *luck;
    return value(end) - mean_value_after(turn.situation, playouts, play, value);
  }

  static void play_turn(Competitor& mover, History& history, std::uint64_t seed, Random dice) {
    do {
      Action action = mover.choose(history, seed);
      if (auto* roll = std::get_if<Roll>(&action)) roll->dice = random_roll(dice).dice;
      if (!history.push(action)) std::abort();
    } while (!is_over(history.current()) && !is_first_roll(std::get<State>(history.current())));
  }

  Competitor& player;
  Competitor& opponent;
};

}  // namespace

Verdict check_skill(std::span<char*> words) {
  const int games = parse_number(word_or(words, 0, "")).value_or(0);
  const auto start = parse_state(word_or(words, 3, words.size() > 2 ? "start" : "start players=1"));
  if (games < 1 || !start || start->is_over() || !is_first_roll(*start) ||
      Turn(*start).situation.seats != start->players()) {
    return Verdict::wrong_usage;
  }
  const auto player = parse_competitor(word_or(words, 1, ""), *start);
  const auto opponent = parse_competitor(word_or(words, 2, "coach"), *start);
  if (!player || !opponent) return Verdict::wrong_usage;
  const LuckFreeGames table{*player, *opponent};
  const int seats = start->players();
  // One round has the player in every seat, so that the first seat's advantage adds no noise.
  Mean rounds;
  for (std::uint64_t seed = 0; rounds.count() * seats < games;) {
    double total = 0;
    for (int seat = 0; seat < seats; ++seat) total += table.result(*start, seat, seed++);
    rounds.add(total / seats);
  }
  fmt::print("{} in {} games, with luck taken out: {}\n", seats == 1 ? "turns" : "percent won",
             rounds.count() * seats, rounds.text(seats == 1 ? 1 : 100));
  return Verdict::passed;
}

}  // namespace slidestop::cantstop

// Measures a set of weights with most of the luck taken out, so that small gains can be seen.

#include <fstream>
#include <memory>

#include "cantstop/favourite.hpp"
#include "cantstop/playout.hpp"
#include "cantstop/strategies.hpp"
#include "cantstop/turn.hpp"
#include "cantstop/weights.hpp"
#include "cantstop_check.hpp"
#include "rules/cantstop/notation.hpp"
#include "rules/text.hpp"

namespace slidestop::cantstop {
namespace {

/// A published strategy, or else the solver over some weights.
struct Entrant {
  std::optional<Level> rule;
  bool is_master = false;
  std::string weights{built_in_weights()};
};

std::optional<Entrant> parse_entrant(std::string_view text) {
  if (text == "medium" || text == "hard") return Entrant{*parse_level(Game::cantstop, text)};
  const auto parts = split(text, '=');
  if (parts[0] != "master" && parts[0] != "coach") return std::nullopt;
  Entrant entrant{std::nullopt, parts[0] == "master"};
  if (parts.size() > 1) {
    std::ifstream file(std::string(parts[1]), std::ios::binary);
    entrant.weights.assign(std::istreambuf_iterator<char>(file), {});
  }
  return is_weights_file(entrant.weights) ? std::optional(entrant) : std::nullopt;
}

/// A turn's luck is the value of where it ended, less the mean value of where it could have. That
/// averages zero whatever the values are, so taking it from the result leaves no bias; and the
/// truer they are, the less noise is left.
class LuckFreeGames {
 public:
  LuckFreeGames(Entrant player, Entrant rival)
      : player_(std::move(player)), rival_(std::move(rival)) {}

  /// The turns of a solo game, or else 1 if `seat` wins.
  double result(Standing standing, std::size_t seat, std::uint64_t seed) {
    const auto value = [&](const Standing& end) { return value_of(end, seat); };
    double luck = 0;
    std::uint64_t turns = 0;
    for (; !standing.finished(); ++turns) {
      const Entrant& mover = standing.mover == seat ? player_ : rival_;
      const Ladders ladders(standing);
      if (!mover.rule) start_solver(mover, standing);
      Random dice(seed, turns);
      const auto play = [&] {
        return mover.rule ? play_out_by_rule(*mover.rule, standing, ladders, dice)
                          : play_out_best(*solver_, {}, dice).value_or(Heights{});
      };
      const Standing end = standing.after_turn(play());
      luck += standing.solo() ? solo_luck(end)
                              : value(end) - mean_value_after(standing, playouts, play, value);
      standing = end;
    }
    if (standing.solo()) return static_cast<double>(turns) + luck;
    return (standing.last_mover() == seat ? 1 : 0) - luck;
  }

 private:
  static constexpr int playouts = 200;

  void start_solver(const Entrant& mover, const Standing& standing) {
    solver_->start(standing, network_in(mover.weights, standing, Opponents::equal),
                   mover.is_master ? favourites_opinion(mover.weights, standing) : std::nullopt);
  }

  float value_of(const Standing& standing, std::size_t seat) const {
    if (!rival_.rule) return built_in_network(standing).values(standing)[seat];
    return network_in(built_in_weights(), standing, Opponents::weaker).value_for(standing, seat);
  }

  /// With no second opinion, the solver knows the mean exactly.
  double solo_luck(const Standing& end) const {
    const bool busted = end == solver_->standing();
    const float gain =
        busted ? 0 : solver_->network().value_after_turn(end) - solver_->bust_value();
    return gain - solver_->gain({});
  }

  Entrant player_;
  Entrant rival_;
  std::unique_ptr<TurnSolver> solver_ = std::make_unique<TurnSolver>();
};

}  // namespace

Verdict check_skill(std::span<char*> words) {
  const int games = parse_number(word_or(words, 0, "")).value_or(0);
  const auto player = parse_entrant(word_or(words, 1, ""));
  const auto rival = parse_entrant(word_or(words, 2, "coach"));
  const auto start = parse_state(word_or(words, 3, words.size() > 2 ? "start" : "start players=1"));
  if (games < 1 || !player || player->rule || !rival || !start || start->is_over()) {
    return Verdict::wrong_usage;
  }
  const Standing standing = Turn(*start).standing;
  LuckFreeGames table(*player, *rival);
  // One round has the player in every seat, so that the first seat's advantage adds no noise.
  Mean rounds;
  for (std::uint64_t seed = 0; rounds.count() * standing.seats < games;) {
    double total = 0;
    for (std::size_t seat = 0; seat < standing.seats; ++seat) {
      total += table.result(standing, seat, seed++);
    }
    rounds.add(total / standing.seats);
  }
  fmt::print("{} in {} games, with luck taken out: {}\n", standing.solo() ? "turns" : "percent won",
             rounds.count() * standing.seats, rounds.text(standing.solo() ? 1 : 100));
  return Verdict::passed;
}

}  // namespace slidestop::cantstop

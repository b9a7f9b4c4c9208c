#include "match/referee.hpp"

#include <algorithm>

#include "rules/random.hpp"

namespace slidestop {
namespace {

class Referee {
 public:
  Referee(const MatchPlan& plan, int game)
      : history_(plan.start),
        game_(game),
        players_(player_count(plan.start)),
        dice_seed_(Random(plan.seed, 2ULL * (game / players_)).next()),
        choice_seeds_(plan.seed, 2ULL * game + 1) {}

  bool is_finished() const {
    const bool endless = history_.game() == Game::slide5
                             ? is_drawn_by_rule(history_)
                             : report_.turns >= max_match_turns * players_;
    return report_.winner || endless || is_over(history_.current());
  }

  int entrant_to_move() const { return entrant_in(player_to_move(history_.current())); }

  Result<> ask(Contestant& contestant, const std::stop_token& stop) {
    // Half of the bits are kept back, so that a contestant cannot work out the dice.
    const auto action = contestant.choose(history_, choice_seeds_.next() >> 32, stop);
    if (!action && action.error().kind != ErrorKind::illegal_action) return action.error();
    if (!action) return forfeit(action.error().message);
    if (*action == Action{cantstop::Resign{}}) return forfeit("it resigned");
    const auto legal = legal_actions(history_.current());
    if (std::ranges::find(legal, *action) == legal.end()) {
      return forfeit("it answered '" + to_string(*action) + "', which is not legal");
    }
    return take(is_roll(*action) ? Action{cantstop::Roll{next_dice()}} : *action);
  }

  const GameReport& report() const { return report_; }

 private:
  int entrant_in(int seat) const { return (seat + game_) % players_; }

  /// Dice belong to a turn, so one player's extra roll does not shift everyone's later luck.
  cantstop::Dice next_dice() {
    return cantstop::nth_roll(dice_seed_,
                              static_cast<std::uint64_t>(report_.turns) << 32 | rolls_this_turn_++);
  }

  Result<> take(const Action& action) {
    if (auto taken = history_.push(action); !taken) return taken;
    const auto* state = std::get_if<cantstop::State>(&history_.current());
    if (state == nullptr ||
        (!state->dice() && state->board().free_towers() == cantstop::tower_count)) {
      ++report_.turns;
      rolls_this_turn_ = 0;
    }
    if (const auto seat = winner(history_.current())) report_.winner = entrant_in(*seat);
    return {};
  }

  /// The last player left wins; if there are more, they play on.
  Result<> forfeit(const std::string& cause) {
    report_.forfeits.push_back({game_, entrant_to_move(), history_.current(), cause});
    report_.forfeited.set(entrant_to_move());
    if (static_cast<int>(report_.forfeited.count()) == players_ - 1) {
      int last = 0;
      while (report_.forfeited[last]) ++last;
      report_.winner = last;
      return {};
    }
    if (std::get<cantstop::State>(history_.current()).dice()) {
      if (auto paired = take(legal_actions(history_.current()).front()); !paired) return paired;
    }
    return take(cantstop::Resign{});
  }

  History history_;
  int game_;
  int players_;
  std::uint64_t dice_seed_;
  Random choice_seeds_;
  std::uint32_t rolls_this_turn_ = 0;
  GameReport report_;
};

}  // namespace

Result<GameReport> referee_game(const MatchPlan& plan, int game,
                                std::span<const std::unique_ptr<Contestant>> contestants,
                                const std::stop_token& stop) {
  for (const auto& contestant : contestants) contestant->start_game();
  Referee referee(plan, game);
  while (!referee.is_finished()) {
    if (stop.stop_requested()) return Error{ErrorKind::cancelled, "the match was stopped"};
    const auto asked = referee.ask(*contestants[referee.entrant_to_move()], stop);
    if (!asked) return asked.error();
  }
  return referee.report();
}

}  // namespace slidestop

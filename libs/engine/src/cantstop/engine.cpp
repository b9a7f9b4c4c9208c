#include "engine/engine.hpp"

#include "bench.hpp"
#include "coach/review.hpp"
#include "engine/cantstop/card.hpp"
#include "play/master.hpp"
#include "play/rival.hpp"
#include "play/strategies.hpp"
#include "rules/rivals.hpp"

namespace slidestop::cantstop {
namespace {

Error cancelled_error() { return failure(ErrorKind::cancelled, phrase("cancelled")); }

Error wrong_game_error() {
  return failure(ErrorKind::illegal_action, phrase("this is not a game of Can't Stop"));
}

/// Solving a turn is fast, so `stop` is checked only here, before it.
Result<State> unfinished_state(const Position& position, const std::stop_token& stop) {
  const auto* state = std::get_if<State>(&position);
  if (state == nullptr) return wrong_game_error();
  if (state->is_over()) return game_is_over();
  if (stop.stop_requested()) return cancelled_error();
  return *state;
}

class CantStopEngine final : public Engine {
 public:
  Result<slidestop::Action> choose(const History& history, Level level, std::uint64_t seed,
                                   const std::stop_token& stop) override {
    const auto state = unfinished_state(history.current(), stop);
    if (!state) return state.error();
    switch (level) {
      case Level::random: return {choose_at_random(*state, {seed, history.size()})};
      case Level::easy: return {choose_like_a_beginner(*state, {seed, history.size()})};
      case Level::medium: return {choose_by_rule_of_28(*state)};
      case Level::hard: return {choose_like_glenn(*state)};
      case Level::card: return {choose_by_card(built_in_card(), *state).action};
      case Level::master: return {master_.choose(history)};
      case Level::perfect: break;
    }
    return failure(ErrorKind::unavailable, phrase("Can't Stop has no perfect level"));
  }

  Result<slidestop::Action> choose_as(const History& history, const Seat& seat, std::uint64_t seed,
                                      const std::stop_token& stop) override {
    const auto rung = seat.rung();
    if (!rung) return choose(history, seat.level().value_or(Level::master), seed, stop);
    if (*rung == rival_count - 1) return choose(history, Level::master, seed, stop);
    const auto state = unfinished_state(history.current(), stop);
    if (!state) return state.error();
    return {rival_.choose(*state, play_style_of(*rung), seed)};
  }

  Result<Analysis> analyse(const Position& position, const std::stop_token& stop) override {
    const auto state = unfinished_state(position, stop);
    if (!state) return state.error();
    return coach_.analyse(*state);
  }

  Result<Study> study(const Position& position, const std::stop_token& stop) override {
    auto choices = analyse(position, stop);
    if (!choices) return choices.error();
    return Study{*std::move(choices)};
  }

  Result<Tip> tip(const Position& position, const std::stop_token& stop) override {
    const auto state = unfinished_state(position, stop);
    if (!state) return state.error();
    return coach_.tip(*state);
  }

  Result<Reasons> hint(const Position& position, const std::stop_token& stop) override {
    const auto state = unfinished_state(position, stop);
    if (!state) return state.error();
    return coach_.hint(*state);
  }

  Result<Judgement> judge(const Position& position, const slidestop::Action& action,
                          const std::stop_token& stop) override {
    const auto state = unfinished_state(position, stop);
    if (!state) return state.error();
    const bool asks_to_roll = is_roll(action) && !state->dice();
    if (const auto next = slidestop::apply(position, action); !next && !asks_to_roll) {
      return next.error();
    }
    return coach_.judge(*state, std::get<Action>(action));
  }

  Result<Review> review(const History& history,
                        const std::function<void(const Judgement&)>& on_decision,
                        const Progress& progress, const std::stop_token& stop) override {
    if (history.game() != Game::cantstop) return wrong_game_error();
    auto review = review_game(coach_, master_, history, on_decision, progress, stop);
    if (!review) return cancelled_error();
    return *std::move(review);
  }

  BenchResult bench() override { return run_bench(*this); }

 private:
  Evaluator evaluator_;
  Coach coach_{evaluator_};
  Master master_{evaluator_};
  Rival rival_;
};

}  // namespace

std::unique_ptr<Engine> make_engine() { return std::make_unique<CantStopEngine>(); }

}  // namespace slidestop::cantstop

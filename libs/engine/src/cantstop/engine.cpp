#include "engine/engine.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "appraiser.hpp"
#include "bench.hpp"
#include "fingerprint.hpp"
#include "reasons.hpp"
#include "review.hpp"
#include "rules/cantstop/notation.hpp"
#include "strategies.hpp"

namespace slidestop::cantstop {
namespace {

Error cancellation() { return {ErrorKind::cancelled, "cancelled"}; }
Error other_game() { return {ErrorKind::illegal_action, "this is not a game of Can't Stop"}; }

/// A turn is solved in a moment, so a stop is only looked for before one.
Result<State> state_to_think_about(const Position& position, const std::stop_token& stop) {
  const auto* state = std::get_if<State>(&position);
  if (state == nullptr) return other_game();
  if (state->is_over()) return Error{ErrorKind::out_of_order, "the game is over"};
  if (stop.stop_requested()) return cancellation();
  return *state;
}

Analysis analysis_of(const std::vector<Option>& options) {
  Analysis analysis;
  for (const auto& [action, value] : options) analysis.push_back({action, value});
  return analysis;
}

bool is_close_call(const State& state, const std::vector<Option>& options) {
  const double margin = scale_of(state) == Scale::chance ? 0.003 : 0.012;
  // Near either end of the scale all choices are close, however plain the best one is.
  const double best = options[0].value;
  const bool open_game = scale_of(state) == Scale::chance ? best > 0.1 && best < 0.9 : best > 1.5;
  return open_game && options.size() > 1 && std::abs(best - options[1].value) < margin;
}

class CantStopEngine final : public Engine {
 public:
  Result<slidestop::Action> choose(const History& history, Level level, std::uint64_t seed,
                                   const std::stop_token& stop) override {
    const auto state = state_to_think_about(history.current(), stop);
    if (!state) return state.error();
    // The position goes into the luck, so that one seed serves for any number of questions.
    const auto luck = [&] { return Random(seed, fingerprint(to_string(*state), history.size())); };
    switch (level) {
      case Level::random: return {choose_at_random(*state, luck())};
      case Level::easy: return {choose_like_a_beginner(*state, luck())};
      case Level::medium: return {choose_by_rule_of_28(*state)};
      case Level::hard: return {choose_like_glenn(*state)};
      case Level::master: return {choose_like_a_master(*state)};
      case Level::perfect: break;
    }
    return Error{ErrorKind::unavailable, "Can't Stop has no perfect level"};
  }

  Result<Analysis> analyse(const Position& position, const std::stop_token& stop) override {
    const auto state = state_to_think_about(position, stop);
    if (!state) return state.error();
    return analysis_of(coach_.options(*state));
  }

  Result<Tip> tip(const Position& position, Names names, const std::stop_token& stop) override {
    const auto state = state_to_think_about(position, stop);
    if (!state) return state.error();
    const std::vector<Option> options = coach_.options(*state);
    const auto rival = options.size() > 1 ? std::optional(options[1].action) : std::nullopt;
    std::string reason = reason_for(*state, options[0].action, rival, names);
    if (is_close_call(*state, options)) reason += " It looks close.";
    return Tip{analysis_of(options), reason};
  }

  Result<Judgement> judge(const Position& position, const slidestop::Action& action, Names names,
                          const std::stop_token& stop) override {
    const auto state = state_to_think_about(position, stop);
    if (!state) return state.error();
    const bool asks_to_roll = is_roll(action) && !state->dice();
    if (const auto next = slidestop::apply(position, action); !next && !asks_to_roll) {
      return next.error();
    }
    return judge_action(*state, coach_.options(*state), std::get<Action>(action), names);
  }

  Result<Review> review(const History& history, Names names, const Progress& progress,
                        const std::stop_token& stop) override {
    if (history.game() != Game::cantstop) return other_game();
    auto review = review_game(coach_, history, names, progress, stop);
    if (!review) return cancellation();
    return *std::move(review);
  }

  BenchResult bench() override { return run_bench(*this); }

 private:
  /// Where there is nothing to decide nothing is solved, and after the first roll much less is.
  Action choose_like_a_master(const State& state) {
    if (!state.dice() && state.board().free_towers() == tower_count) return Roll{};
    return master_.options(state).front().action;
  }

  Appraiser coach_;
  Appraiser master_{Opponents::weaker};
};

}  // namespace

std::unique_ptr<Engine> make_engine() { return std::make_unique<CantStopEngine>(); }

}  // namespace slidestop::cantstop

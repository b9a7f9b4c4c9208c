#include "engine/engine.hpp"

#include "slide5/bench.hpp"
#include "slide5/coach/judging.hpp"
#include "slide5/coach/reasons.hpp"

namespace slidestop::slide5 {
namespace {

/// For analysis, the coach and reviews, which must agree with one another.
constexpr int appraisal_nodes = 100'000;

Error stopped_thinking() { return {ErrorKind::cancelled, "stopped"}; }

Result<State> state_to_play(const Position& position) {
  const auto* const state = std::get_if<State>(&position);
  if (state == nullptr) return Error{ErrorKind::out_of_range, "this is not a game of Slide-5"};
  if (state->winner()) return Error{ErrorKind::out_of_order, "the game is over"};
  return *state;
}

class Slide5Engine final : public Engine {
 public:
  explicit Slide5Engine(const std::filesystem::path& folder)
      : oracle_(folder.empty() ? folder : table_location(folder)) {}

  Result<Action> choose(const History& history, Level level, std::uint64_t seed,
                        const std::stop_token& stop) override {
    const Result<State> state = state_to_play(history.current());
    if (!state) return state.error();
    if (level == Level::perfect && !oracle_.ready()) return no_table();
    Random random(seed, Board::of(*state).key());
    const int lane = play(Decision::at(history), level, random, stop);
    if (stop.stop_requested()) return stopped_thinking();
    if (level == Level::perfect && !oracle_.intact()) return no_table();
    return Action{Move{lane + 1}};
  }

  Result<Analysis> analyse(const Position& position, const std::stop_token& stop) override {
    const Result<Appraisal> appraisal = appraise_position(position, stop);
    if (!appraisal) return appraisal.error();
    return appraisal->analysis();
  }

  Result<Tip> tip(const Position& position, Names names, const std::stop_token& stop) override {
    Result<Appraisal> appraisal = appraise_position(position, stop);
    if (!appraisal) return appraisal.error();
    if (appraisal->solved) {
      // Of the moves that keep the result, perfect's own makes headway or sets a trap.
      Random random(0);
      const int lane = play_perfect({appraisal->board}, oracle_, search_, random, stop);
      if (stop.stop_requested()) return stopped_thinking();
      if (oracle_.intact()) appraisal->scores[lane] = winning_score;
    }
    const std::string opponent = opponent_name(std::get<State>(position), names);
    return Tip{appraisal->analysis(), reason_for(*appraisal, appraisal->best(), opponent)};
  }

  Result<Judgement> judge(const Position& position, const Action& action, Names names,
                          const std::stop_token& stop) override {
    if (const auto next = slidestop::apply(position, action); !next) return next.error();
    const Result<Appraisal> appraisal = appraise_position(position, stop);
    if (!appraisal) return appraisal.error();
    return judge_move(std::get<State>(position), *appraisal, std::get<Move>(action).slot - 1,
                      names);
  }

  Result<Review> review(const History& history, Names names, const Progress& progress,
                        const std::stop_token& stop) override {
    if (history.game() != Game::slide5) return state_to_play(history.start()).error();
    Review review{.exact = oracle_.ready()};
    for (int index = 0; index <= history.size(); ++index) {
      const auto& state = std::get<State>(history.positions()[index]);
      double for_mover = state.winner() == state.to_move() ? 1 : 0;
      if (!state.winner()) {
        const Result<Appraisal> appraisal = appraise_position(state, stop);
        if (!appraisal) return appraisal.error();
        review.exact = review.exact && appraisal->solved;
        for_mover = appraisal->value(appraisal->best());
        if (index < history.size()) {
          const int lane = std::get<Move>(history.actions()[index]).slot - 1;
          review.decisions.push_back(judge_move(state, *appraisal, lane, names));
          review.decisions.back().action_index = index;
        }
      }
      const double for_x = state.to_move() == Side::x ? for_mover : 1 - for_mover;
      review.values.push_back({for_x, 1 - for_x});
      if (progress) progress((index + 1.0) / (history.size() + 1));
    }
    return review;
  }

  BenchResult bench() override { return run_bench(search_); }

 private:
  static Error no_table() {
    return {
        ErrorKind::unavailable,
        "perfect needs the solved table, which is missing or damaged: `slide5 solve` builds it"};
  }

  int play(const Decision& decision, Level level, Random& random, const std::stop_token& stop) {
    switch (level) {
      case Level::random: break;
      case Level::easy: return play_easy(decision.board, random);
      case Level::medium: return play_medium(decision.board, random);
      case Level::hard: return play_hard(decision.board, random);
      case Level::master: return play_master(decision, search_, master_nodes, random, stop);
      case Level::perfect: return play_perfect(decision, oracle_, search_, random, stop);
    }
    return pick_lane(all_lanes, random);
  }

  Result<Appraisal> appraise_position(const Position& position, const std::stop_token& stop) {
    const Result<State> state = state_to_play(position);
    if (!state) return state.error();
    const Appraisal appraisal =
        appraise(Board::of(*state), oracle_, search_, appraisal_nodes, stop);
    if (stop.stop_requested()) return stopped_thinking();
    return appraisal;
  }

  Oracle oracle_;
  Search search_;
};

}  // namespace

std::unique_ptr<Engine> make_engine(const std::filesystem::path& table_folder) {
  return std::make_unique<Slide5Engine>(table_folder);
}

}  // namespace slidestop::slide5

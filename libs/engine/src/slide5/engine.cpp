#include "engine/engine.hpp"

#include "os/parallel.hpp"
#include "rules/rivals.hpp"
#include "slide5/bench.hpp"
#include "slide5/coach/judging.hpp"
#include "slide5/coach/reasons.hpp"
#include "slide5/coach/review.hpp"
#include "slide5/coach/study.hpp"
#include "slide5/rivals/play_style.hpp"

namespace slidestop::slide5 {
namespace {

Error cancelled_error() { return failure(ErrorKind::cancelled, phrase("stopped")); }

Error no_table_error() {
  return failure(
      ErrorKind::unavailable,
      phrase(
          "perfect needs the solved table, which is missing or damaged: `slide5 solve` builds it"));
}

Side mover_of(const Position& position) { return std::get<State>(position).to_move(); }

Result<State> unfinished_state(const Position& position) {
  const auto* const state = std::get_if<State>(&position);
  if (state == nullptr)
    return failure(ErrorKind::out_of_range, phrase("this is not a game of Slide-5"));
  if (state->winner()) return game_is_over();
  return *state;
}

class Slide5Engine final : public Engine {
 public:
  explicit Slide5Engine(const std::filesystem::path& folder)
      : table_(folder.empty() ? folder : table_location(folder)) {}

  Result<Action> choose(const History& history, Level level, std::uint64_t seed,
                        const std::stop_token& stop) override {
    const Result<State> state = unfinished_state(history.current());
    if (!state) return state.error();
    if (level == Level::card) return parse_level(Game::slide5, name_of(level)).error();
    if (level == Level::perfect && !table_.ready()) return no_table_error();
    Random random(seed, Board::of(*state).key());
    const int lane = play(history, level, random, stop);
    if (stop.stop_requested()) return cancelled_error();
    if (level == Level::perfect && !table_.intact()) return no_table_error();
    return Action{Move{lane + 1}};
  }

  Result<Action> choose_as(const History& history, const Seat& seat, std::uint64_t seed,
                           const std::stop_token& stop) override {
    const std::optional<int> rung = seat.rung();
    if (!rung) return choose(history, seat.level().value_or(Level::master), seed, stop);
    if (*rung == rival_count - 1) return choose(history, Level::master, seed, stop);
    const Result<State> state = unfinished_state(history.current());
    if (!state) return state.error();
    if (stop.stop_requested()) return cancelled_error();
    Random random(seed, Board::of(*state).key());
    return Action{
        Move{play_rival(play_style_of(*rung), MoveContext::at(history), search_, random) + 1}};
  }

  Result<Analysis> analyse(const Position& position, const std::stop_token& stop) override {
    const Result<Evaluation> evaluation = evaluate_position(position, stop);
    if (!evaluation) return evaluation.error();
    return evaluation->analysis();
  }

  Result<Tip> tip(const Position& position, const std::stop_token& stop) override {
    Result<Evaluation> evaluation = evaluate_position(position, stop);
    if (!evaluation) return evaluation.error();
    *evaluation = as_shown(*evaluation, table_);
    if (evaluation->solved && !evaluation->is(evaluation->best(), Proof::Outcome::draw)) {
      // Among moves with the same result, prefer perfect's, which makes progress or sets a trap.
      Random random(0);
      const int lane = play_perfect({evaluation->board}, table_, search_, random, stop);
      if (stop.stop_requested()) return cancelled_error();
      if (table_.intact()) evaluation->scores[lane] = winning_score;
    }
    Reasons reasons = to_reasons(mover_of(position), reasons_for(*evaluation, evaluator(stop)));
    if (stop.stop_requested()) return cancelled_error();
    return Tip{evaluation->analysis(), std::move(reasons)};
  }

  Result<Reasons> hint(const Position& position, const std::stop_token& stop) override {
    const Result<Evaluation> evaluation = evaluate_position(position, stop);
    if (!evaluation) return evaluation.error();
    return to_reasons(mover_of(position), {hint_for(*evaluation)});
  }

  Result<Study> study(const Position& position, const std::stop_token& stop) override {
    const Result<Evaluation> evaluation = evaluate_position(position, stop);
    if (!evaluation) return evaluation.error();
    Study found = study_of(*evaluation, evaluator(stop));
    if (stop.stop_requested()) return cancelled_error();
    if (!evaluation->solved || table_.intact()) return found;
    // The table was found damaged during the study, so redo the study without it.
    SolvedTable no_table;
    const Evaluator by_search{no_table, search_, stop};
    found = study_of(by_search.evaluate(evaluation->board, evaluation_nodes), by_search);
    if (stop.stop_requested()) return cancelled_error();
    return found;
  }

  Result<Judgement> judge(const Position& position, const Action& action,
                          const std::stop_token& stop) override {
    if (const auto next = slidestop::apply(position, action); !next) return next.error();
    const Result<Evaluation> evaluation = evaluate_position(position, stop);
    if (!evaluation) return evaluation.error();
    const int lane = std::get<Move>(action).slot - 1;
    Judgement judgement = judge_move(mover_of(position), *evaluation, lane, evaluator(stop));
    if (stop.stop_requested()) return cancelled_error();
    return judgement;
  }

  Result<Review> review(const History& history,
                        const std::function<void(const Judgement&)>& on_decision,
                        const Progress& progress, const std::stop_token& stop) override {
    if (history.game() != Game::slide5) return unfinished_state(history.start()).error();
    auto review = review_game(history, table_, os::core_count(), on_decision, progress, stop);
    if (!review) return cancelled_error();
    return *std::move(review);
  }

  bool depends_on_earlier_calls() const override { return false; }

  bool has_solved_table() override { return table_.ready(); }
  BenchResult bench() override { return run_bench(search_); }

 private:
  int play(const History& history, Level level, Random& random, const std::stop_token& stop) {
    const Board board = Board::of(std::get<State>(history.current()));
    switch (level) {
      case Level::random:
      case Level::card: break;
      case Level::easy: return play_easy(board, random);
      case Level::medium: return play_medium(board, random);
      case Level::hard: return play_hard(board, random);
      case Level::master:
        return play_master(MoveContext::at(history), search_, master_nodes, random, stop);
      case Level::perfect:
        return play_perfect(MoveContext::at(history), table_, search_, random, stop);
    }
    return random.below(slot_count);
  }

  Evaluator evaluator(const std::stop_token& stop) { return {table_, search_, stop}; }

  Result<Evaluation> evaluate_position(const Position& position, const std::stop_token& stop) {
    const Result<State> state = unfinished_state(position);
    if (!state) return state.error();
    const Evaluation evaluation = evaluator(stop).evaluate(Board::of(*state), evaluation_nodes);
    if (stop.stop_requested()) return cancelled_error();
    return evaluation;
  }

  SolvedTable table_;
  Search search_;
};

}  // namespace

std::unique_ptr<Engine> make_engine(const std::filesystem::path& table_folder) {
  return std::make_unique<Slide5Engine>(table_folder);
}

}  // namespace slidestop::slide5

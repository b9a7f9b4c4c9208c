#include "engine/engine.hpp"

#include <unordered_map>

#include "rules/rivals.hpp"
#include "slide5/bench.hpp"
#include "slide5/coach/judging.hpp"
#include "slide5/coach/reasons.hpp"
#include "slide5/coach/study.hpp"
#include "slide5/rivals/temperament.hpp"

namespace slidestop::slide5 {
namespace {

/// For analysis, the coach and reviews, which must agree with one another.
constexpr int appraisal_nodes = 100'000;

Error stopped_thinking() { return failure(ErrorKind::cancelled, phrase("stopped")); }

Error no_table() {
  return failure(
      ErrorKind::unavailable,
      phrase(
          "perfect needs the solved table, which is missing or damaged: `slide5 solve` builds it"));
}

Side mover_of(const Position& position) { return std::get<State>(position).to_move(); }

/// What a review has worked out about a position, in case the game comes back to it.
struct Visited {
  Appraisal appraisal;
  std::array<std::optional<int>, slot_count> decision_numbers{};  ///< Where each move was judged.
};

Result<State> state_to_play(const Position& position) {
  const auto* const state = std::get_if<State>(&position);
  if (state == nullptr)
    return failure(ErrorKind::out_of_range, phrase("this is not a game of Slide-5"));
  if (state->winner()) return game_is_over();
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

  Result<Action> choose_as(const History& history, const Seat& seat, std::uint64_t seed,
                           const std::stop_token& stop) override {
    const std::optional<int> rung = seat.rung();
    if (!rung) return choose(history, seat.level().value_or(Level::master), seed, stop);
    if (*rung == rival_count - 1) return choose(history, Level::master, seed, stop);
    const Result<State> state = state_to_play(history.current());
    if (!state) return state.error();
    if (stop.stop_requested()) return stopped_thinking();
    Random random(seed, Board::of(*state).key());
    return Action{
        Move{play_rival(temperament_of(*rung), Decision::at(history), search_, random) + 1}};
  }

  Result<Analysis> analyse(const Position& position, const std::stop_token& stop) override {
    const Result<Appraisal> appraisal = appraise_position(position, stop);
    if (!appraisal) return appraisal.error();
    return appraisal->analysis();
  }

  Result<Tip> tip(const Position& position, const std::stop_token& stop) override {
    Result<Appraisal> appraisal = appraise_position(position, stop);
    if (!appraisal) return appraisal.error();
    if (appraisal->solved) {
      // Of the moves that keep the result, perfect's own makes headway or sets a trap.
      Random random(0);
      const int lane = play_perfect({appraisal->board}, oracle_, search_, random, stop);
      if (stop.stop_requested()) return stopped_thinking();
      if (oracle_.intact()) appraisal->scores[lane] = winning_score;
    }
    Reasons reasons = addressed_to(mover_of(position), reasons_for(*appraisal, appraiser(stop)));
    if (stop.stop_requested()) return stopped_thinking();
    return Tip{appraisal->analysis(), std::move(reasons)};
  }

  Result<Reasons> hint(const Position& position, const std::stop_token& stop) override {
    const Result<Appraisal> appraisal = appraise_position(position, stop);
    if (!appraisal) return appraisal.error();
    return addressed_to(mover_of(position), {hint_for(*appraisal)});
  }

  Result<Study> study(const Position& position, const std::stop_token& stop) override {
    const Result<Appraisal> appraisal = appraise_position(position, stop);
    if (!appraisal) return appraisal.error();
    Study found = study_of(*appraisal, appraiser(stop));
    if (stop.stop_requested()) return stopped_thinking();
    if (!appraisal->solved || oracle_.intact()) return found;
    // The table has just turned out to be damaged, so this time it is left out.
    Oracle no_oracle{std::filesystem::path()};
    const Appraiser by_search{no_oracle, search_, stop};
    found = study_of(by_search.appraise(appraisal->board, appraisal_nodes), by_search);
    if (stop.stop_requested()) return stopped_thinking();
    return found;
  }

  Result<Judgement> judge(const Position& position, const Action& action,
                          const std::stop_token& stop) override {
    if (const auto next = slidestop::apply(position, action); !next) return next.error();
    const Result<Appraisal> appraisal = appraise_position(position, stop);
    if (!appraisal) return appraisal.error();
    const int lane = std::get<Move>(action).slot - 1;
    Judgement judgement = judge_move(mover_of(position), *appraisal, lane, appraiser(stop));
    if (stop.stop_requested()) return stopped_thinking();
    return judgement;
  }

  Result<Review> review(const History& history,
                        const std::function<void(const Judgement&)>& on_decision,
                        const Progress& progress, const std::stop_token& stop) override {
    if (history.game() != Game::slide5) return state_to_play(history.start()).error();
    Review review{.exact = oracle_.ready()};
    std::unordered_map<std::uint64_t, Visited> visits;
    for (int index = 0; index <= history.size(); ++index) {
      const auto& state = std::get<State>(history.positions()[index]);
      double for_mover = state.winner() == state.to_move() ? 1 : 0;
      if (!state.winner()) {
        const auto [place, is_new] =
            visits.try_emplace(2 * Board::of(state).key() + index_of(state.to_move()));
        Appraisal& appraisal = place->second.appraisal;
        if (is_new) appraisal = appraiser(stop).appraise(Board::of(state), appraisal_nodes);
        review.exact = review.exact && appraisal.solved;
        for_mover = appraisal.value(appraisal.best());
        const bool was_played = index < history.size();
        if (was_played) add_decision(review, history, index, place->second, stop);
        if (stop.stop_requested()) return stopped_thinking();
        if (was_played && on_decision) on_decision(review.decisions.back());
      }
      const double for_x = state.to_move() == Side::x ? for_mover : 1 - for_mover;
      review.values.push_back({for_x, 1 - for_x});
      if (progress) progress((index + 1.0) / (history.size() + 1));
    }
    return review;
  }

  BenchResult bench() override { return run_bench(search_); }

 private:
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

  Appraiser appraiser(const std::stop_token& stop) { return {oracle_, search_, stop}; }

  /// Adds the judgement of the move at `index`.
  void add_decision(Review& review, const History& history, int index, Visited& visited,
                    const std::stop_token& stop) {
    const int lane = std::get<Move>(history.actions()[index]).slot - 1;
    std::optional<int>& number = visited.decision_numbers[lane];
    Judgement judgement = number ? review.decisions[*number]
                                 : judge_move(mover_of(history.positions()[index]),
                                              visited.appraisal, lane, appraiser(stop));
    judgement.action_index = index;
    number = static_cast<int>(review.decisions.size());
    review.decisions.push_back(std::move(judgement));
  }

  Result<Appraisal> appraise_position(const Position& position, const std::stop_token& stop) {
    const Result<State> state = state_to_play(position);
    if (!state) return state.error();
    const Appraisal appraisal = appraiser(stop).appraise(Board::of(*state), appraisal_nodes);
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

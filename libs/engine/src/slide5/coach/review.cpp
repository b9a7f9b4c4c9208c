#include "slide5/coach/review.hpp"

#include <map>
#include <mutex>
#include <unordered_map>

#include "os/parallel.hpp"
#include "slide5/coach/judging.hpp"

namespace slidestop::slide5 {
namespace {

/// A position is reviewed once, however often it comes up.
struct ReviewedPosition {
  State state;
  std::map<int, Judgement> judgements{};  ///< For each lane that was played there.
  double value = 0;                       ///< For the mover.
  bool solved = true;
  bool is_done = false;
};

class Reviewer {
 public:
  Reviewer(const History& history, const std::function<void(const Judgement&)>& on_decision,
           const Progress& progress)
      : history_(history), on_decision_(on_decision), progress_(progress) {
    std::unordered_map<std::uint64_t, std::size_t> numbers;
    for (int index = 0; index <= history.size(); ++index) {
      const auto& state = std::get<State>(history.positions()[index]);
      const std::uint64_t key = 2 * Board::of(state).key() + index_of(state.to_move());
      const auto [found, is_new] = numbers.try_emplace(key, positions_.size());
      if (is_new) positions_.push_back({state});
      numbers_.push_back(found->second);
      if (index < history.size()) positions_[found->second].judgements.try_emplace(lane_at(index));
    }
  }

  std::size_t position_count() const { return positions_.size(); }

  /// Threads may review different positions at once.
  void review_position(std::size_t number, const Evaluator& evaluator) {
    ReviewedPosition& position = positions_[number];
    const State& state = position.state;
    if (state.winner()) {
      position.value = state.winner() == state.to_move() ? 1 : 0;
    } else {
      const Evaluation evaluation = evaluator.evaluate(Board::of(state), evaluation_nodes);
      position.value = evaluation.value(evaluation.best());
      position.solved = evaluation.solved;
      for (auto& [lane, judgement] : position.judgements)
        judgement = judge_move(state.to_move(), evaluation, lane, evaluator);
    }
    const std::scoped_lock lock(mutex_);
    position.is_done = true;
    while (!evaluator.stop.stop_requested() && is_next_done()) add_next();
  }

  Review take_review() { return std::move(review_); }

 private:
  int lane_at(int index) const { return std::get<Move>(history_.actions()[index]).slot - 1; }

  bool is_next_done() const {
    return next_ <= history_.size() && positions_[numbers_[next_]].is_done;
  }

  void add_next() {
    const int index = next_++;
    const ReviewedPosition& position = positions_[numbers_[index]];
    review_.exact = review_.exact && position.solved;
    const double for_x = position.state.to_move() == Side::x ? position.value : 1 - position.value;
    review_.values.push_back({for_x, 1 - for_x});
    if (index < history_.size()) {
      Judgement& decision = review_.decisions.emplace_back(position.judgements.at(lane_at(index)));
      decision.action_index = index;
      if (on_decision_) on_decision_(decision);
    }
    if (progress_) progress_((index + 1.0) / (history_.size() + 1));
  }

  const History& history_;
  const std::function<void(const Judgement&)>& on_decision_;
  const Progress& progress_;
  std::vector<ReviewedPosition> positions_;
  std::vector<std::size_t> numbers_;  ///< For each position of the history, its place in those.

  std::mutex mutex_;  ///< Guards what follows, the callbacks, and each `is_done`.
  Review review_{.exact = true};
  int next_ = 0;  ///< The first position of the history that is not in the review.
};

}  // namespace

std::optional<Review> review_game(const History& history, SolvedTable& table, int threads,
                                  const std::function<void(const Judgement&)>& on_decision,
                                  const Progress& progress, const std::stop_token& stop) {
  // Only one thread may read a table, and with it a review is quick anyway.
  const bool has_table = table.ready();
  Reviewer reviewer(history, on_decision, progress);
  os::parallel_for(
      reviewer.position_count(), stop,
      [&] {
        return [&, search = Search()](std::size_t number) mutable {
          SolvedTable no_table;
          reviewer.review_position(number, {has_table ? table : no_table, search, stop});
        };
      },
      has_table ? 1 : threads);
  if (stop.stop_requested()) return std::nullopt;
  Review review = reviewer.take_review();
  review.exact = review.exact && has_table;
  return review;
}

}  // namespace slidestop::slide5

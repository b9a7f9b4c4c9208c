// Prints Can't Stop's puzzles: decisions from self-played games in which one choice is clearly
// best. Built-in puzzles that still qualify are kept, so that players keep their progress, and new
// ones fill the remaining places.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "cantstop/coach/evaluator.hpp"
#include "cantstop/play/play_game.hpp"
#include "cantstop/play/strategies.hpp"
#include "engine/puzzle.hpp"
#include "rules/cantstop/notation.hpp"
#include "rules/cantstop/pairing.hpp"

namespace slidestop::cantstop {
namespace {

/// In winning chance, over the second-best choice: several times the network's error.
constexpr double clear_margin = 0.04;
constexpr double wide_margin = 0.08;

/// Every puzzle begins with at least this many plays, so that a coin toss cannot solve it.
constexpr std::size_t fewest_plays = 3;

constexpr std::size_t difficulties = 3;
constexpr std::size_t puzzles_per_category = 12;

/// Each difficulty has equally many puzzles in each category, so that always guessing one kind of
/// answer does not pay.
enum class Category : std::uint8_t { tower_free, towers_out, then_roll, then_stop };
constexpr std::size_t category_count = 4;

/// A decision with one clear answer.
struct ClearChoice {
  Action answer;
  double margin;
  std::array<bool, 2> strategy_fails;  ///< Whether each of the two published strategies goes wrong.
};

class Collector {
 public:
  /// Adds the position as a puzzle of `actions` actions, if it qualifies and its category has
  /// space.
  bool offer(const State& state, int actions) {
    if (!state.dice() || legal_plays(state.board(), *state.dice()).size() < fewest_plays) {
      return false;
    }
    const std::optional<ClearChoice> first = clear_choice_at(state);
    if (!first) return false;
    if (actions == 1) {
      const bool is_wide = first->margin >= wide_margin;
      if (!is_wide && !first->strategy_fails[0] && !first->strategy_fails[1]) return false;
      const Category category =
          state.board().free_towers() > 0 ? Category::tower_free : Category::towers_out;
      return add(state, *first, category, actions);
    }
    const State next = *cantstop::apply(state, first->answer);
    const std::optional<ClearChoice> second =
        has_moderate_risk(next) ? clear_choice_at(next) : std::nullopt;
    if (!second) return false;
    ClearChoice both = *first;
    for (std::size_t rule = 0; rule < both.strategy_fails.size(); ++rule) {
      both.strategy_fails[rule] = both.strategy_fails[rule] || second->strategy_fails[rule];
    }
    return add(state, both, is_roll(second->answer) ? Category::then_roll : Category::then_stop,
               actions);
  }

  [[nodiscard]] bool is_full() const {
    return positions_.size() == difficulties * category_count * puzzles_per_category;
  }

  Action best_at(const State& state) { return evaluator_.options(state).front().action; }

  void print() {
    fmt::print("# Can't Stop puzzles, version 2, made by cantstop-puzzles\n");
    fmt::print("# difficulty, answer, position, actions\n");
    Random random(0);
    for (std::size_t difficulty = 0; difficulty < difficulties; ++difficulty) {
      std::vector<std::string> lines;
      for (std::vector<std::string>& category : categories_[difficulty]) {
        std::sort(category.begin(), category.end());  // So that a second run prints the same.
        for (const std::string& line : category) {
          lines.insert(lines.begin() + random.below(static_cast<int>(lines.size()) + 1), line);
        }
      }
      for (const std::string& line : lines) fmt::print("{}\t{}\n", difficulty, line);
    }
  }

 private:
  /// Whether the chance of a bust is moderate, so that the odds alone do not give the answer.
  static bool has_moderate_risk(const State& state) {
    const int busts = busting_rolls(state.board());
    return busts >= possible_rolls / 10 && busts <= possible_rolls * 6 / 10;
  }

  std::optional<ClearChoice> clear_choice_at(const State& state) {
    const std::vector<RatedAction> options = evaluator_.options(state);
    const auto& [answer, value] = options[0];
    if (options.size() < 2 || value == 1) return std::nullopt;
    const double margin = value - options[1].value;
    if (margin < clear_margin) return std::nullopt;
    return ClearChoice{answer,
                       margin,
                       {choose_by_rule_of_28(state) != answer, choose_like_glenn(state) != answer}};
  }

  /// The difficulty is the number of published strategies that go wrong.
  bool add(const State& state, const ClearChoice& choice, Category category, int actions) {
    const auto difficulty =
        std::count(choice.strategy_fails.begin(), choice.strategy_fails.end(), true);
    auto& lines = categories_[difficulty][static_cast<std::size_t>(category)];
    const bool is_known =
        std::find(positions_.begin(), positions_.end(), state) != positions_.end();
    if (is_known || lines.size() == puzzles_per_category) return false;
    positions_.push_back(state);
    lines.push_back(fmt::format("{}\t{}\t{}", to_string(choice.answer), to_string(state), actions));
    return true;
  }

  Evaluator evaluator_;
  std::vector<State> positions_;
  std::array<std::array<std::vector<std::string>, category_count>, difficulties> categories_;
};

void print_puzzles() {
  Collector collector;
  for (const Puzzle& puzzle : puzzles()) {
    collector.offer(std::get<State>(puzzle.position), puzzle.moves);
  }
  // Some of the kept puzzles came from games with low seeds.
  for (std::uint64_t game = 1'000'000; !collector.is_full(); ++game) {
    bool found = false;  // One puzzle a game, so that no two look alike.
    play_game({}, game, [&](const History& /*history*/, const State& state) {
      found = found || collector.offer(state, 2) || collector.offer(state, 1);
      if (found || is_first_roll(state)) return choose_like_glenn(state);
      return collector.best_at(state);
    });
  }
  collector.print();
}

}  // namespace
}  // namespace slidestop::cantstop

int main() { slidestop::cantstop::print_puzzles(); }

// Prints Can't Stop's puzzles: decisions from self-played games in which one choice is clearly
// best. It keeps those of the built-in puzzles that are still good, so that players keep their
// progress, and finds new ones for the places that are left.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "cantstop/coach/appraiser.hpp"
#include "cantstop/play/play_game.hpp"
#include "cantstop/play/strategies.hpp"
#include "engine/puzzle.hpp"
#include "rules/cantstop/notation.hpp"
#include "rules/cantstop/pairing.hpp"

namespace slidestop::cantstop {
namespace {

/// In winning chance, over the second-best choice: several times the network's error.
constexpr double clear_margin = 0.04;
constexpr double plain_margin = 0.08;

/// Every puzzle begins with at least so many plays, so that a coin cannot solve it.
constexpr std::size_t fewest_plays = 3;

constexpr std::size_t difficulties = 3;
constexpr std::size_t puzzles_on_a_shelf = 12;

/// Each difficulty has as many of each, so that guessing one kind of answer gets nowhere.
enum class Shelf : std::uint8_t { tower_free, towers_out, then_roll, then_stop };
constexpr std::size_t shelves_per_difficulty = 4;

/// A decision with one clear answer.
struct EngineRequest {
  Action answer;
  double margin;
  std::array<bool, 2> fools;  ///< Whether each of the two published strategies goes wrong.
};

class Library {
 public:
  /// Adds the position as a puzzle of so many actions, if it makes a good one and there is room.
  bool offer(const State& state, int actions) {
    if (!state.dice() || legal_plays(state.board(), *state.dice()).size() < fewest_plays) {
      return false;
    }
    const std::optional<EngineRequest> first = question_at(state);
    if (!first) return false;
    if (actions == 1) {
      const bool is_plain = first->margin >= plain_margin;
      if (!is_plain && !first->fools[0] && !first->fools[1]) return false;
      const Shelf shelf = state.board().free_towers() > 0 ? Shelf::tower_free : Shelf::towers_out;
      return shelve(state, *first, shelf, actions);
    }
    const State next = *cantstop::apply(state, first->answer);
    const std::optional<EngineRequest> second =
        is_a_gamble(next) ? question_at(next) : std::nullopt;
    if (!second) return false;
    EngineRequest both = *first;
    for (std::size_t rule = 0; rule < both.fools.size(); ++rule) {
      both.fools[rule] = both.fools[rule] || second->fools[rule];
    }
    return shelve(state, both, is_roll(second->answer) ? Shelf::then_roll : Shelf::then_stop,
                  actions);
  }

  [[nodiscard]] bool is_full() const {
    return positions_.size() == difficulties * shelves_per_difficulty * puzzles_on_a_shelf;
  }

  Action best_at(const State& state) { return appraiser_.options(state).front().action; }

  void print() {
    fmt::print("# Can't Stop puzzles, version 2, made by cantstop-puzzles\n");
    fmt::print("# difficulty, answer, position, actions\n");
    Random random(0);
    for (std::size_t difficulty = 0; difficulty < difficulties; ++difficulty) {
      std::vector<std::string> lines;
      for (std::vector<std::string>& shelf : shelves_[difficulty]) {
        std::sort(shelf.begin(), shelf.end());  // So that a second run prints the same.
        for (const std::string& line : shelf) {
          lines.insert(lines.begin() + random.below(static_cast<int>(lines.size()) + 1), line);
        }
      }
      for (const std::string& line : lines) fmt::print("{}\t{}\n", difficulty, line);
    }
  }

 private:
  /// Whether a roll is neither so safe nor so doomed that the odds alone give the answer.
  static bool is_a_gamble(const State& state) {
    const int busts = busting_rolls(state.board());
    return busts >= possible_rolls / 10 && busts <= possible_rolls * 6 / 10;
  }

  std::optional<EngineRequest> question_at(const State& state) {
    const std::vector<RatedAction> options = appraiser_.options(state);
    const auto& [answer, value] = options[0];
    if (options.size() < 2 || value == 1) return std::nullopt;
    const double margin = value - options[1].value;
    if (margin < clear_margin) return std::nullopt;
    return EngineRequest{
        answer,
        margin,
        {choose_by_rule_of_28(state) != answer, choose_like_glenn(state) != answer}};
  }

  /// The difficulty is the number of published strategies that go wrong.
  bool shelve(const State& state, const EngineRequest& question, Shelf shelf, int actions) {
    const auto difficulty = std::count(question.fools.begin(), question.fools.end(), true);
    auto& lines = shelves_[difficulty][static_cast<std::size_t>(shelf)];
    const bool is_known =
        std::find(positions_.begin(), positions_.end(), state) != positions_.end();
    if (is_known || lines.size() == puzzles_on_a_shelf) return false;
    positions_.push_back(state);
    lines.push_back(
        fmt::format("{}\t{}\t{}", to_string(question.answer), to_string(state), actions));
    return true;
  }

  Appraiser appraiser_;
  std::vector<State> positions_;
  std::array<std::array<std::vector<std::string>, shelves_per_difficulty>, difficulties> shelves_;
};

void print_puzzles() {
  Library library;
  for (const Puzzle& puzzle : puzzles()) {
    library.offer(std::get<State>(puzzle.position), puzzle.moves);
  }
  // Some of the kept puzzles came from games with low seeds.
  for (std::uint64_t game = 1'000'000; !library.is_full(); ++game) {
    bool found = false;  // One puzzle a game, so that no two look alike.
    play_game({}, game, [&](const History& /*history*/, const State& state) {
      found = found || library.offer(state, 2) || library.offer(state, 1);
      if (found || is_first_roll(state)) return choose_like_glenn(state);
      return library.best_at(state);
    });
  }
  library.print();
}

}  // namespace
}  // namespace slidestop::cantstop

int main() { slidestop::cantstop::print_puzzles(); }

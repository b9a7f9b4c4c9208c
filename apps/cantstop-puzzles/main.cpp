// Prints Can't Stop's puzzles: decisions from self-played games in which one choice is clearly
// best.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "cantstop/appraiser.hpp"
#include "cantstop/play_game.hpp"
#include "cantstop/strategies.hpp"
#include "rules/cantstop/notation.hpp"

namespace slidestop::cantstop {
namespace {

/// In winning chance, over the second-best choice: several times the network's error.
constexpr double clear_margin = 0.04;
constexpr double plain_margin = 0.08;
constexpr std::size_t difficulties = 3;
constexpr std::size_t puzzles_on_a_shelf = 12;

/// Each difficulty has a shelf for rolling, for stopping, and for pairing with and without a free
/// tower, so that guessing one kind of answer gets nowhere.
constexpr std::size_t shelves_per_difficulty = 4;
using Shelves =
    std::array<std::array<std::vector<std::string>, shelves_per_difficulty>, difficulties>;

std::size_t shelf_of(const State& state, const Action& answer) {
  if (state.dice()) return state.board().free_towers() > 0 ? 0 : 2;
  return std::holds_alternative<Roll>(answer) ? 1 : 3;
}

/// Graded by how many of the two published strategies go wrong.
std::optional<std::size_t> difficulty_of(const State& state, const std::vector<Option>& options) {
  const bool opening_roll = !state.dice() && state.board().free_towers() == tower_count;
  if (options.size() < 2 || opening_roll || options[0].value == 1) return std::nullopt;
  const double margin = options[0].value - options[1].value;
  const std::size_t fooled = (choose_by_rule_of_28(state) == options[0].action ? 0 : 1) +
                             (choose_like_glenn(state) == options[0].action ? 0 : 1);
  if (margin < (fooled == 0 ? plain_margin : clear_margin)) return std::nullopt;
  return fooled;
}

bool all_full(const Shelves& shelves) {
  return std::ranges::all_of(shelves, [](const auto& row) {
    return std::ranges::all_of(
        row, [](const auto& shelf) { return shelf.size() == puzzles_on_a_shelf; });
  });
}

Shelves find_puzzles() {
  Shelves shelves;
  Appraiser appraiser;
  for (std::uint64_t game = 0; !all_full(shelves); ++game) {
    bool found = false;  // One puzzle a game, so that no two look alike.
    play_game({}, game, [&](const History& /*history*/, const State& state) {
      if (found) return choose_like_glenn(state);
      const std::vector<Option> options = appraiser.options(state);
      const Action& best = options[0].action;
      if (const auto difficulty = difficulty_of(state, options)) {
        auto& shelf = shelves[*difficulty][shelf_of(state, best)];
        found = shelf.size() < puzzles_on_a_shelf;
        if (found) shelf.push_back(fmt::format("{}\t{}", to_string(best), to_string(state)));
      }
      return best;
    });
  }
  return shelves;
}

void print_puzzles(const Shelves& shelves) {
  fmt::print("# Can't Stop puzzles, version 1, made by cantstop-puzzles\n");
  fmt::print("# difficulty, answer, position\n");
  Random random(0);
  for (std::size_t difficulty = 0; difficulty < difficulties; ++difficulty) {
    std::vector<std::string> lines;
    for (const auto& shelf : shelves[difficulty]) {
      for (const std::string& line : shelf) {
        lines.insert(lines.begin() + random.below(static_cast<int>(lines.size()) + 1), line);
      }
    }
    for (const std::string& line : lines) fmt::print("{}\t{}\n", difficulty, line);
  }
}

}  // namespace
}  // namespace slidestop::cantstop

int main() { slidestop::cantstop::print_puzzles(slidestop::cantstop::find_puzzles()); }

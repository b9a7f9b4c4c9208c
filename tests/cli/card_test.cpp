// `cantstop card` and `cantstop odds`.

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <vector>

#include "base/random.hpp"
#include "base/text.hpp"
#include "child.hpp"
#include "os/files.hpp"
#include "rules/cantstop/notation.hpp"
#include "rules/cantstop/pairing.hpp"

namespace slidestop::test {
namespace {

using cantstop::Column;
using cantstop::Play;
using cantstop::State;

/// Plays as a reader of the printed page would, with none of the engine's code.
class CardReader {
 public:
  explicit CardReader(std::string page) : page_(std::move(page)) {}

  cantstop::Action choose(const State& state) const {
    if (state.dice()) {
      return std::ranges::max(cantstop::legal_plays(state.board(), *state.dice()), {},
                              [&](Play play) { return rank(state, play); });
    }
    return stops(state) ? cantstop::Action{cantstop::Stop{}} : cantstop::Action{cantstop::Roll{}};
  }

 private:
  /// The number that stands `from_end` words before the end of the line with that beginning.
  int printed(std::string_view beginning, int from_end = 0) const {
    const auto lines = split(page_, '\n');
    const auto line = std::ranges::find_if(
        lines, [&](std::string_view each) { return trim(each).starts_with(beginning); });
    REQUIRE(line != lines.end());
    return parse_number(words(*line).rbegin()[from_end]).value();
  }

  int in_row(std::string_view row, const Column& column) const {
    return printed(row, std::abs(column.number() - 7));
  }

  static int marker(const State& state, const Column& column) {
    return column.marker(cantstop::color_of(state.turn()));
  }

  static bool wins(const State& state) {
    const auto stopped = cantstop::apply(state, cantstop::Stop{});
    return stopped && stopped->winner();
  }

  int limit(const State& state) const {
    int total = state.board().free_towers() * printed("for each free tower");
    bool is_below = false;
    bool is_above = false;
    for (const Column& column : state.board().columns()) {
      if (!column.has_tower()) continue;
      total += in_row("Tower", column);
      if (marker(state, column) > 0) total += printed("for each tower in a column");
      is_below = is_below || column.number() < 7;
      is_above = is_above || column.number() > 7;
    }
    if (is_below && is_above) total += printed("if you have towers both");
    for (int player = 0; player < state.players(); ++player) {
      if (state.board().columns_won(cantstop::color_of(player)) == state.goal() - 1)
        return total + printed("if any player needs");
    }
    return total;
  }

  std::tuple<bool, std::size_t, int, int> rank(const State& before, Play play) const {
    const State after = *cantstop::apply(before, play);
    int score = limit(after);
    for (const Column& column : after.board().columns()) {
      const int from =
          std::max(before.board().column(column.number())->tower(), marker(before, column));
      for (int square = from + 1; square <= column.tower(); ++square)
        score += in_row(square >= (column.length() + 1) / 2 ? "High step" : "Step", column);
    }
    return {wins(after), after.board().topped_columns().size(), score, -play.first};
  }

  bool stops(const State& state) const {
    if (wins(state)) return true;
    if (state.forced_column() || state.board().free_towers() > 0) return false;
    if (!state.board().topped_columns().empty()) return true;
    int count = 0;
    for (const Column& column : state.board().columns()) {
      if (column.has_tower())
        count += (column.tower() - marker(state, column)) * in_row("Step", column);
    }
    return count >= limit(state);
  }

  std::string page_;
};

}  // namespace

TEST_CASE_FIXTURE(Shell, "the card fits one page, and the player card follows that page") {
  const std::string page = out("cantstop card");
  CHECK(occurrences(page, "\n") < 24);
  for (const std::string_view line : split(page, '\n')) CHECK(line.size() < 80);

  const CardReader reader(page);
  std::string positions;
  std::string answers;
  std::uint64_t rolls = 0;
  for (const char* start : {"start", "start players=1", "start players=4", "start goal=5",
                            "start players=3 variant=jump", "start players=3 variant=forced"}) {
    for (State state = *cantstop::parse_state(start); !state.is_over();) {
      cantstop::Action action = reader.choose(state);
      positions += cantstop::to_string(state) + '\n';
      answers += cantstop::to_string(action) + '\n';
      if (auto* const roll = std::get_if<cantstop::Roll>(&action))
        roll->dice = cantstop::nth_roll(1, rolls++);
      state = *cantstop::apply(state, action);
    }
  }
  CHECK(occurrences(answers, "stop") > 30);
  REQUIRE(os::create_file(home / "positions", positions));
  CHECK(out("cantstop move --level card < positions") == answers);
}

TEST_CASE_FIXTURE(Shell, "odds gives the chance of a bust, for some columns or for any three") {
  CHECK(out("cantstop odds 8 6 7") == "6,7,8     8.0% bust (104 of 1296 rolls)\n");
  CHECK(out("cantstop odds 2,3,12") == "2,3,12   56.2% bust (728 of 1296 rolls)\n");
  CHECK_HAS(out("cantstop odds 7"), "(462 of 1296 rolls)");
  CHECK(occurrences(out("cantstop odds"), "\n") == 165);
  CHECK(run("cantstop odds 6 13").text == "error: '13' is not a column: columns are 2 to 12\n");
  CHECK(run("cantstop odds 6 6").status == 1);
}

}  // namespace slidestop::test

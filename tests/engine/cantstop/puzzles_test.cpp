#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "engine/puzzle.hpp"
#include "games.hpp"
#include "rules/cantstop/pairing.hpp"

namespace slidestop::cantstop {
namespace {

Action clear_answer(Engine& engine, const State& state) {
  const Analysis analysis = *engine.analyse(state, {});
  REQUIRE(analysis.size() > 1);
  CHECK(analysis[0].value - analysis[1].value >= 0.04);
  return std::get<Action>(analysis[0].action);
}

}  // namespace

TEST_CASE("every puzzle has clear answers, which neither a coin nor a safe roll gives away") {
  const auto engine = make_engine();
  int rolls = 0;
  int stops = 0;
  for (const Puzzle& puzzle : puzzles()) {
    const auto& state = std::get<State>(puzzle.position);
    INFO(to_string(state));
    REQUIRE(state.dice());
    CHECK(legal_plays(state.board(), *state.dice()).size() >= 3);
    const Action answer = clear_answer(*engine, state);
    CHECK(slidestop::Action{answer} == puzzle.answer);
    if (puzzle.moves == 1) continue;
    const State next = *cantstop::apply(state, answer);
    CHECK(busting_rolls(next.board()) >= possible_rolls / 10);
    ++(clear_answer(*engine, next) == Action{Stop{}} ? stops : rolls);
  }
  CHECK(rolls > 0);
  CHECK(rolls == stops);
}

TEST_CASE("puzzles go from easy to hard, and one that was released keeps its id") {
  const std::vector<Puzzle> all = puzzles();
  std::set<std::string> ids;
  for (const Puzzle& puzzle : all) ids.insert(puzzle.id);
  CHECK(all.size() >= 100);
  CHECK(ids.size() == all.size());
  CHECK(std::ranges::is_sorted(all, {}, &Puzzle::difficulty));
  CHECK(ids.contains("cb00aa657"));
}

}  // namespace slidestop::cantstop

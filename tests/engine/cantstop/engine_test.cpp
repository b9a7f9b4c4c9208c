#include <doctest/doctest.h>

#include <algorithm>

#include "games.hpp"

namespace slidestop::cantstop {
namespace {

Analysis analysis_of(std::string_view position) {
  return *make_engine()->analyse(state_of(position), {});
}

}  // namespace

TEST_CASE("analysis lists every choice but resigning, best first, and master takes the first") {
  const auto engine = make_engine();
  for (const State& state : any_states(400, 10)) {
    INFO(to_string(state));
    const Analysis analysis = *engine->analyse(state, {});
    CHECK(analysis.size() == legal_actions(state).size() - (state.dice() ? 0 : 1));
    const double sign = state.players() == 1 ? 1 : -1;
    CHECK(std::ranges::is_sorted(analysis, {}, [&](const Choice& c) { return sign * c.value; }));
    const Action chosen = choice_of(*engine, History(state), Level::master, 0);
    CHECK(slidestop::Action{chosen} == analysis.front().action);
  }
}

TEST_CASE("the start is worth what whole games show") {
  CHECK(analysis_of("start players=1")[0].value == doctest::Approx(6.72).epsilon(0.01));
  CHECK(analysis_of("start")[0].value == doctest::Approx(0.55).epsilon(0.02));
}

TEST_CASE("passing a solo turn costs exactly one turn") {
  const Analysis start = analysis_of("start players=1");
  CHECK(start[1].value - start[0].value == doctest::Approx(1).epsilon(1e-4));
}

TEST_CASE("only a sure win has the value 1") {
  const std::string ahead = "3,5,6,8,10,12,10,8,6,4,2/0,0,0,0,0,0,0,0,0,0,0 turn=1";
  CHECK(analysis_of(ahead)[0].value < 0.9995);
  const Analysis won = analysis_of(ahead + " towers=7:13");
  CHECK(slidestop::to_string(won[0].action) == "stop");
  CHECK(won[0].value == 1);
  CHECK(won[1].value < 1);
}

TEST_CASE("the engine refuses a finished game, the other game, a missing level and a bad action") {
  const auto engine = make_engine();
  const State over = state_of("start players=1 then resign");
  CHECK(engine->analyse(over, {}).error().kind == ErrorKind::out_of_order);
  CHECK(engine->choose(History(over), Level::easy, 0, {}).error().kind == ErrorKind::out_of_order);
  CHECK_FALSE(engine->tip(slide5::State{}, {}));
  CHECK_FALSE(engine->review(History(slide5::State{}), {}, {}, {}));
  CHECK_FALSE(engine->choose(History(State{}), Level::perfect, 0, {}));
  CHECK_FALSE(engine->judge(State{}, Action{Play{6, 8}}, {}));
  CHECK_FALSE(engine->judge(State{}, slide5::Move{}, {}));
  CHECK_FALSE(engine->judge(state_of("start then roll:1234"), Action{Roll{}}, {}));
}

TEST_CASE("a stop request cancels every call") {
  const auto engine = make_engine();
  std::stop_source source;
  source.request_stop();
  const std::stop_token stop = source.get_token();
  CHECK(engine->choose(History(State{}), Level::master, 0, stop).error().kind ==
        ErrorKind::cancelled);
  CHECK(engine->analyse(State{}, stop).error().kind == ErrorKind::cancelled);
  CHECK(engine->tip(State{}, stop).error().kind == ErrorKind::cancelled);
  CHECK(engine->judge(State{}, Action{Roll{}}, stop).error().kind == ErrorKind::cancelled);
}

}  // namespace slidestop::cantstop

#include "support/cases.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "rules/history.hpp"

namespace slidestop {

TEST_CASE("every case gives its state line, which reads back as the same position") {
  for (const Game game : {Game::slide5, Game::cantstop}) {
    const auto cases = test::read_cases(fmt::format("{}-rules.tsv", name_of(game)));
    REQUIRE(cases.size() >= 400);
    for (const test::Case& example : cases) {
      CAPTURE(example.input);
      const auto history = parse_history(game, example.input);
      REQUIRE_MESSAGE(history, history.error().message);
      CHECK(state_line(history->current()) == example.answer);
      CHECK(*parse_position(game, to_string(history->current())) == history->current());
    }
  }
}

}  // namespace slidestop

#include "base/text.hpp"

#include <doctest/doctest.h>

#include "base/unicode.hpp"
#include "rules/history.hpp"
#include "rules/manual.hpp"
#include "rules/narration.hpp"

namespace slidestop {
namespace {

const std::vector<std::string> ada_and_bo{"Ada", "Bo"};

std::string narrate_last(Game game, std::string_view line) {
  const History history = *parse_history(game, line);
  return narrate(history.positions()[history.size() - 1], history.actions().back(), ada_and_bo);
}

}  // namespace

TEST_CASE("accents take no columns, and CJK and emoji two") {
  CHECK(display_width("Zoe\u0308") == 3);
  CHECK(display_width("美咲") == 4);
  CHECK(display_width("🎲") == 2);
}

TEST_CASE("only printable UTF-8 gets through") {
  CHECK(printable("é美🎲") == "é美🎲");
  CHECK(printable("a\x1b[1m\u009b" + to_utf8(0x202e)) == "a?[1m??");
  CHECK(printable("\xc0\xaf|\xed\xa0\x80|\xe7\xbe") ==
        "??"
        "|???|??");
  CHECK(quote(std::string(100, 'x')) == "'" + std::string(40, 'x') + "...'");
}

TEST_CASE("numbers are read whole or not at all") {
  CHECK(parse_number("12") == 12);
  for (const char* const text : {"", "1x", "+1", "99999999999"}) CHECK_FALSE(parse_number(text));
}

TEST_CASE("the rules texts are ASCII and fit their window") {
  for (const Game game : {Game::slide5, Game::cantstop}) {
    REQUIRE(rules_text(game).starts_with("# How to win"));
    for (const std::string_view line : split(rules_text(game), '\n')) {
      CHECK(line.size() <= 66);
      CHECK(display_width(line) == std::ssize(line));
    }
  }
}

TEST_CASE("each action is told in words") {
  CHECK(narrate_last(Game::slide5, "...../...../oxxoo/...../..... x then 3") ==
        "Ada played slot 3. Bo got a chip back.");
  CHECK(narrate_last(Game::cantstop, "start then roll:3344 7+7") == "Ada climbed 7 twice.");
  CHECK(narrate_last(Game::cantstop, "start towers=2:1,3:2,4:1 then roll:6656") ==
        "Ada rolled 6 6 5 6, went bust and lost 4 steps.");
  CHECK(narrate_last(Game::cantstop, "start towers=2:3,12:3 goal=4 then stop") ==
        "Ada stopped and won columns 2 and 12!");
  CHECK(narrate_last(Game::cantstop, "start towers=7:1 then stop") ==
        "Ada stopped and kept 1 step.");
  CHECK(narrate_last(Game::cantstop, "start then stop resign") == "Bo resigned.");
}

}  // namespace slidestop

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "rules/history.hpp"

namespace slidestop {
namespace {

using Examples = std::vector<std::pair<std::string, std::string>>;

void check_refusals(Game game, const Examples& examples) {
  for (const auto& example : examples) {
    CAPTURE(example.first);
    const auto history = parse_history(game, example.first);
    REQUIRE_FALSE(history);
    CAPTURE(history.error().message);
    CHECK(history.error().message.find(example.second) != std::string::npos);
  }
}

}  // namespace

TEST_CASE("input is forgiving where it is unambiguous") {
  CHECK(*parse_history(Game::slide5, "\ufeff  START\tThen 3,3 , 8\r") ==
        *parse_history(Game::slide5, "start then 3 3 8"));
  CHECK(to_string(*parse_position(Game::slide5, "..... / ...../OX.../...../..X..  O")) ==
        "...../...../ox.../...../..x.. o");
  CHECK(*parse_history(Game::cantstop, "Start  Players = 3 THEN Roll: 1536, 9 + 6 STOP") ==
        *parse_history(Game::cantstop, "start players=3 then roll:1536 6+9 stop"));
}

TEST_CASE("a history reads back from its text") {
  const History history =
      *parse_history(Game::cantstop, "start goal=4 then roll:1536 6+9 stop resign");
  CHECK(*parse_history(Game::cantstop, to_string(history)) == history);
}

TEST_CASE("a bad Slide-5 line is refused with its cause") {
  check_refusals(Game::slide5,
                 {{"", "empty"},
                  {"start 3", "'then'"},
                  {"...../..... x", "2 groups"},
                  {"...../...../..z../...../..... x", "group 3"},
                  {"...../...../...../...../.....", "missing"},
                  {"...../...../...../...../..... z", "x or o, not 'z'"},
                  {"...../...../..x../...../..... o", "slots, 3 and 8"},
                  {"xxxxo/xxxox/xxoxx/xxxxo/xoooo o", "17 chips"},
                  {"start then 11", "'11' is not a slot"},
                  {"start then \x1b[2J", "'?[2j'"},
                  {"start then 7 4 1 1 2 10 7 6 7 2 1", "action 11 (1): the game is over"}});
}

TEST_CASE("a bad Can't Stop line is refused with its cause") {
  const std::string none = "/0,0,0,0,0,0,0,0,0,0,0";
  check_refusals(
      Game::cantstop,
      {{"", "empty"},
       {"1,2,3", "11 numbers"},
       {"0,0,0,0,0,0,0,0,0,0,x", "number of a square"},
       {"4,0,0,0,0,0,0,0,0,0,0", "squares 1 to 3"},
       {"3,0,0,0,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0,0,0,0", "captured by player 1"},
       {"3,0,0,0,0,0,0,0,0,0,0 towers=2:3", "captured"},
       {"2,0,0,0,0,0,0,0,0,0,0 towers=2:2", "above"},
       {"start towers=2:4", "squares 1 to 3"},
       {"start towers=2:1,3:1,4:1,5:1", "4 towers"},
       {"start towers=2:1,2:2", "two towers"},
       {"start towers=13:1", "column 13"},
       {"start towers=7", "as in 6:7"},
       {"start players=5", "1 to 4 players"},
       {"0,0,0,0,0,0,0,0,0,0,0 players=2", "markers are for 1"},
       {"start players=4 goal=4", "too high"},
       {"start goal=0", "1 to 5"},
       {"start turn=3", "from 1 to 2"},
       {"start turn=1 turn=2", "twice"},
       {"start colour=red", "the keys are"},
       {"start variant=fast", "standard, jump or forced"},
       {"start resigned=1", "has resigned"},
       {"start resigned=3", "no player 3"},
       {fmt::format("1,0,0,0,0,0,0,0,0,0,0{} turn=2 resigned=1", none), "cannot have a marker"},
       {fmt::format("3,5,7,0,0,0,0,0,0,0,0{} turn=2", none), "has won"},
       {"3,5,7,0,0,0,0,0,0,0,0 towers=7:1", "the game is over"},
       {"3,5,7,9,11,13,0,0,0,0,0", "would have won"},
       {"1,0,0,0,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0,0,0,0 variant=jump", "share a square"},
       {"start towers=2:1,3:1,4:1 dice=6666", "a bust"},
       {"start dice=1237", "four digits"},
       {"start then roll:1536 7", "legal=4+11,6+9,7+8"},
       {"start then jump", "not an action"}});
}

}  // namespace slidestop

// Whole games, typed or pasted into the plain front end.

#include <fmt/format.h>

#include "app/boards/replay.hpp"
#include "plain_driver.hpp"

namespace slidestop::plain {
namespace {

TEST_CASE("a record's lines are gathered, wherever they are pasted") {
  const std::string_view lines =
      "slide-stop record 2|player: Ada||player: Cy|actions:|7|4 1 # hm|end";
  for (const std::string_view way : {"l", "analyse", "analyse|edit"}) {
    PlainDriver driver(at_title(Game::slide5));
    driver.type(way);
    CHECK(count_of(driver.type(lines), "rest of the game") == 1);
    if (way.ends_with("edit")) driver.type("");
    CHECK(driver.record().history == *parse_history(Game::slide5, "7 4 1"));
    CHECK(driver.record().seats.at(1).name == "Cy");
  }

  PlainDriver playing(at_board(Game::slide5));
  playing.type(fmt::format("{}|back", lines));
  CHECK(playing.record().history.size() == 0);
}

TEST_CASE("a record with no end is opened at the end of input, or given up with back") {
  PlainDriver driver(at_title(Game::slide5));
  driver.type("actions: 3|back|actions: 4 5");
  CHECK(driver.conversation.finish_record());
  CHECK(driver.record().history == *parse_history(Game::slide5, "4 5"));
}

TEST_CASE("the analysis board takes every form of the notation") {
  PlainDriver driver(at_title(Game::slide5));
  driver.type("analyse|start ; chips=16,16 winner=none then 7|4.1.1|# a note|\u200b２|1. 3 4 end");
  CHECK(driver.record().history == *parse_history(Game::slide5, "7 4 1 1 2 3 4"));
}

TEST_CASE("a review on the analysis board is of what is on it") {
  const Record earlier =
      test::record_of(Game::slide5, fmt::format("{} 1", both_on_four), "Old,Older");
  PlainDriver driver(at_title(Game::slide5), {}, {earlier});
  check_contains(driver.type("analyse|review"), "Nothing has been played on this board yet.");
  check_omits(driver.type("3 4|review"), "Old");
  CHECK(driver.top<app::ReplayLayer>().record().history == *parse_history(Game::slide5, "3 4"));
}

TEST_CASE("a typed bust is told and saved with no dice") {
  PlainDriver driver(with_real_dice(at_board(Game::cantstop, "start towers=2:1,3:1,4:1")));
  const std::string told = driver.type("bust");
  CHECK(told.starts_with("Ada went bust: 3 steps lost.\n"));
  CHECK(driver.actions() == "bust");
}

TEST_CASE("a refused slot shows the board again, unless there are no pictures") {
  for (const std::string_view wrong : {"11", "x3", ""}) {
    check_contains(PlainDriver(at_board(Game::slide5)).type(wrong), "/ \\");
    CHECK(count_of(PlainDriver(without_picture(at_board(Game::slide5, "3"))).type(wrong), "\n") ==
          2);
  }
}

}  // namespace
}  // namespace slidestop::plain

// The same games through the full screen and through --plain must leave the same records.

#include <doctest/doctest.h>

#include "harness/home.hpp"
#include "harness/window.hpp"

namespace slidestop::e2e {
namespace {

/// One thing that a player does, in each front end's own way.
struct Step {
  std::string keys;
  std::string lines;
  std::string then_shown{};  ///< On the full screen, which is waited for.
};

Step slot(int number) {
  return {std::to_string(number % 10) + '\r', std::to_string(number) + '\n'};
}
Step pairing(int number) { return slot(number); }

// The arrows go there and back, so that the Enter after them is not taken for a double press.
const Step roll{"\x1b[B\x1b[A\r", "\n"};
const Step stop{"s", "s\n"};
const Step undo{"u", "u\n"};
const Step redo{"\x12", "redo\n"};
const Step yes{"y", "y\n"};
const Step no{"n", "n\n"};
const Step resign{"x", "x\n"};

Record played(Game game, std::vector<std::string> flags, const std::vector<Step>& steps,
              bool plain) {
  const Home home;
  flags.insert(flags.end(), {"--seed", "1", "--no-animation"});
  if (plain) flags.emplace_back("--plain");
  Window window(home.command(game, flags));
  if (plain) {
    for (const Step& step : steps) window.type(step.lines);
    window.type("\x04");
    REQUIRE(window.finish() == 0);
  } else {
    REQUIRE(window.is_drawn());
    for (const Step& step : steps) {
      window.type(step.keys);
      REQUIRE((step.then_shown.empty() || window.shows(step.then_shown)));
    }
    REQUIRE(window.quit());
  }
  Record record = home.games(game).at(0);
  record.started = 0;
  return record;
}

/// Returns what both have left, as actions in the notation.
std::string played_in_both(Game game, const std::vector<std::string>& flags,
                           const std::vector<Step>& steps) {
  const Record on_screen = played(game, flags, steps, false);
  const Record in_lines = played(game, flags, steps, true);
  CHECK(to_string(on_screen.history) == to_string(in_lines.history));
  CHECK((on_screen == in_lines));
  std::string actions;
  for (const Action& action : on_screen.history.actions()) actions += to_string(action) + ' ';
  return actions + on_screen.verdict();
}

const std::vector<std::string> two_people{"--players", "Ada,Bob"};

TEST_CASE("both front ends: a whole game of Slide-5, with undo and redo") {
  CHECK(played_in_both(Game::slide5, two_people,
                       {slot(7), slot(4), slot(9), undo, undo, redo, slot(1), slot(1), slot(2),
                        slot(10), slot(7), slot(6), slot(7), slot(2)}) ==
        "7 4 1 1 2 10 7 6 7 2 Ada wins");
}

TEST_CASE("both front ends: a tip, and the computer's answer") {
  CHECK(played_in_both(Game::slide5, {"--players", "Ada,cpu:hard"},
                       {{"t", "t\n", "Tip"}, {"3\r", "3\n", "Hard played"}})
            .starts_with("3 "));
}

TEST_CASE("both front ends: a draw by repetition") {
  CHECK(played_in_both(Game::slide5, {"--position", "start then 1 1 1 1 1 1 1 1"},
                       {slot(1), {"y", "d\n"}})
            .ends_with("It is a draw"));
}

TEST_CASE("both front ends: turns of Can't Stop, a passed turn and a resignation") {
  CHECK(played_in_both(Game::cantstop, two_people,
                       {roll, pairing(1), undo, pairing(2), stop, stop, no, stop, yes, resign, yes})
            .ends_with(" stop stop resign "));
}

TEST_CASE("both front ends: undoing a roll asks first") {
  CHECK(played_in_both(Game::cantstop, two_people, {roll, undo, no, pairing(1), stop})
            .ends_with(" stop "));
}

}  // namespace
}  // namespace slidestop::e2e

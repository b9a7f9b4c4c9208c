// The same games through the full screen and through --plain must leave the same records.

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "harness/home.hpp"
#include "harness/mirror.hpp"
#include "rules/record_text.hpp"

namespace slidestop::e2e {
namespace {

/// One player action, as the input for each front end.
struct PlayerStep {
  std::string keys;
  std::string lines;
};

PlayerStep slot(int number) {
  return {fmt::format("{}\r", number % 10), fmt::format("{}\n", number)};
}
PlayerStep pairing(int number) { return slot(number); }

const PlayerStep roll{idle_key + '\r', "\n"};
const PlayerStep stop{idle_key + 's', "s\n"};
const PlayerStep undo{"u", "u\n"};
const PlayerStep redo{"\x12", "redo\n"};
const PlayerStep yes{"y", "y\n"};
const PlayerStep no{"n", "n\n"};
const PlayerStep resign{"x", "x\n"};

Record only_game(const Home& home, Game game) {
  REQUIRE(home.games(game).size() == 1);
  Record record = home.games(game).front();
  record.started = record.ended = 0;
  record.id = 0;
  for (Seat& seat : record.seats) {
    if (seat.kind() == SeatKind::person) seat.occupant = LocalPerson{};
  }
  return record;
}

Record played_on_screen(Game game, const std::vector<std::string>& flags,
                        const std::vector<PlayerStep>& steps) {
  const Home home;
  MirroredWindow window(home.command(game, flags));
  for (const PlayerStep& step : steps) REQUIRE(window.press(step.keys));
  REQUIRE(window.quit());
  return only_game(home, game);
}

Record played_in_plain(Game game, std::vector<std::string> flags,
                       const std::vector<PlayerStep>& steps) {
  const Home home;
  flags.emplace_back("--plain");
  Window window(home.command(game, flags));
  for (const PlayerStep& step : steps) REQUIRE(window.type_and_wait(step.lines));
  window.type("\x04");
  REQUIRE(window.finish() == 0);
  return only_game(home, game);
}

/// Returns the record that both front ends saved.
Record played_in_both(Game game, std::vector<std::string> flags,
                      const std::vector<PlayerStep>& steps) {
  flags.insert(flags.end(), {"--seed", "1", "--no-animation"});
  Record on_screen = played_on_screen(game, flags, steps);
  const Record in_plain = played_in_plain(game, flags, steps);
  CHECK(record_text(on_screen) == record_text(in_plain));
  CHECK(on_screen == in_plain);
  return on_screen;
}

std::string actions_of(const Record& record) { return to_string(record.history); }

const std::vector<std::string> two_people{"--players", "Ada,Bob"};

TEST_CASE("both front ends: a whole game of Slide-5, with undo and redo") {
  const Record game = played_in_both(Game::slide5, two_people,
                                     {slot(7), slot(4), slot(9), undo, undo, redo, slot(1), slot(1),
                                      slot(2), slot(10), slot(7), slot(6), slot(7), slot(2)});
  CHECK(actions_of(game).ends_with("then 7 4 1 1 2 10 7 6 7 2"));
  CHECK(game.winning_player() == 0);
  CHECK(game.helped);
}

TEST_CASE("both front ends: a tip, and the computer's answer") {
  const Record game = played_in_both(Game::slide5, {"--players", "Ada,cpu:hard"},
                                     {{"t", "t\n"}, {fmt::format("3\r{}\r", idle_key), "3\n"}});
  CHECK(game.history.size() == 2);
  CHECK(game.tips == std::vector{0});
}

TEST_CASE("both front ends: a draw by repetition") {
  CHECK(played_in_both(Game::slide5, {"--position", "start then 1 1 1 1 1 1 1 1"},
                       {slot(1), {"dy", "d\n"}})
            .drawn);
}

TEST_CASE("both front ends: resigning in Slide-5") {
  const Record game = played_in_both(Game::slide5, two_people, {slot(3), resign, no, resign, yes});
  CHECK(game.winning_player() == 0);
}

TEST_CASE("both front ends: turns of Can't Stop, a passed turn and a resignation") {
  const Record game =
      played_in_both(Game::cantstop, two_people,
                     {roll, pairing(1), undo, pairing(2), stop, stop, no, stop, yes, resign, yes});
  CHECK(actions_of(game).ends_with(" stop stop resign"));
}

TEST_CASE("both front ends: undoing a roll") {
  const Record game =
      played_in_both(Game::cantstop, two_people, {roll, undo, roll, pairing(1), stop});
  CHECK(actions_of(game).ends_with(" stop"));
}

TEST_CASE("both front ends: Can't Stop is won") {
  CHECK(played_in_both(Game::cantstop, {"--position", near_the_top}, {pairing(1), stop})
            .winning_player() == 0);
}

}  // namespace
}  // namespace slidestop::e2e

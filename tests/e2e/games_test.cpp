#include <doctest/doctest.h>

#include <algorithm>

#include "harness/home.hpp"
#include "harness/mirror.hpp"
#include "rules/unicode.hpp"

namespace slidestop::e2e {
namespace {

/// A font may draw these two cells wide. The ranges err on the safe side.
bool has_emoji_form(char32_t character) {
  const auto within = [&](char32_t low, char32_t high) {
    return character >= low && character <= high;
  };
  return std::u32string_view(U"©®‼⁉™ℹ↩↪Ⓜ▪▫▶◀").find(character) != std::u32string_view::npos ||
         within(0x2194, 0x2199) || within(0x231a, 0x23fa) || within(0x25fb, 0x2604) ||
         (within(0x260e, 0x27bf) && character != U'✓') || character >= 0x2934;
}

std::string emoji_in(std::string_view text) {
  std::string found;
  while (!text.empty()) {
    const char32_t character = take_character(text).value_or(U'?');
    if (has_emoji_form(character)) found += to_utf8(character);
  }
  return found;
}

/// Every frame on the way is compared, colours included.
void play_by_keys(Game game, const std::string& players) {
  const Home home;
  Window window(home.command(game, {"--players", players, "--seed", "5", "--no-animation"}));
  Mirror mirror(game, players, 5);
  REQUIRE(mirror.comes_up_in(window));
  while (!mirror.table().is_over()) {
    window.type(mirror.take_step());
    REQUIRE(mirror.comes_up_in(window));
  }
  CHECK(window.shows(mirror.record().verdict()));
  REQUIRE(window.quit());
  CHECK(home.games(game).at(0).history == mirror.record().history);
  CHECK(emoji_in(window.transcript()) == "");
}

TEST_CASE("two people play a whole game by keys") {
  play_by_keys(Game::slide5, "Ada,Bob");
  play_by_keys(Game::cantstop, "Ada,Bob");
}

TEST_CASE("a person plays a whole game against a computer") {
  play_by_keys(Game::slide5, "Ada,cpu:medium");
  play_by_keys(Game::cantstop, "Ada,cpu:hard");
}

TEST_CASE("Slide-5 is played from the title to the win and out, by mouse alone") {
  const Home home;
  Window window(home.command(Game::slide5, {"--no-animation"}));
  REQUIRE(window.click_on("New game"));
  REQUIRE(window.click_on("Start the game"));
  Mirror mirror(Game::slide5, "Red,Blue", 0);
  REQUIRE(mirror.comes_up_in(window));
  const Point one = window.screen().find("  1  ").value();
  const Point two = window.screen().find("  2  ").value();
  for (int move = 0; move < 9; ++move) {
    const Point label = move % 2 == 0 ? one : two;
    const std::string click = click_at({label.x + 2, label.y});
    window.type(click + click);
    mirror.type(move % 2 == 0 ? "1\r" : "2\r");
    REQUIRE(mirror.comes_up_in(window));
  }
  CHECK(window.shows("Red wins"));
  REQUIRE(window.click_on("Q quit"));
  REQUIRE(window.click_on("Yes"));
  CHECK(window.finish() == 0);
  CHECK(home.games(Game::slide5).at(0).history == mirror.record().history);
}

TEST_CASE("Can't Stop is played to the win by mouse alone") {
  const Home home;
  Window window(home.two_players(Game::cantstop));
  Mirror mirror(Game::cantstop, "Ada,Bob", 1);
  REQUIRE(mirror.comes_up_in(window));
  while (!mirror.table().is_over()) {
    const controller::Table table = mirror.table();
    std::string target = mirror.take_step() == "s" ? "Stop    and" : "Roll    ";
    if (table.shows_bust) target = "Bust";
    if (std::get<cantstop::State>(table.position()).dice()) {
      target = std::to_string(table.option + 1) + ") ";
    }
    REQUIRE(window.click_on(target));
    REQUIRE(mirror.comes_up_in(window));
  }
  CHECK(window.shows(" wins"));
  CHECK(window.quit());
}

TEST_CASE("computers play on by themselves, with animation") {
  const Home home;
  Window window(home.command(Game::slide5,
                             {"--players", "cpu:easy,cpu:random", "--position", "start then 1 2"}));
  window.type("+");
  CHECK(window.shows("Move 5"));
  CHECK(window.quit());
}

TEST_CASE("the player chooses the last tower's column") {
  const Home home;
  const std::string position =
      "0,0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0 turn=1 towers=3:1,4:1 dice=1166";
  Window window(home.command(Game::cantstop, {"--position", position}));
  REQUIRE(window.shows("2)"));
  window.type("2\r");
  REQUIRE(window.quit());
  CHECK(to_string(home.games(Game::cantstop).at(0).history.actions().at(0)) == "12");
}

TEST_CASE("a bust stays until a key is pressed, and that key does nothing else") {
  const Home home;
  Window window(home.two_players(Game::cantstop));
  Mirror mirror(Game::cantstop, "Ada,Bob", 1);
  while (!mirror.table().shows_bust) {
    window.type("\r");
    mirror.type("\r");
  }
  REQUIRE(window.shows("Bust"));
  window.type("\r");
  CHECK(window.shows("Bob's turn"));
  REQUIRE(window.quit());
  CHECK(home.games(Game::cantstop).at(0).history == mirror.record().history);
}

TEST_CASE("keys and resizing answer while the computer thinks, and quitting stops it") {
  const Home home;
  Window window(home.command(Game::slide5, {"--players", "cpu:master,cpu:master", "--position",
                                            "start then 1 7 3 9 2 7"}));
  REQUIRE(window.wait_until(
      [&] { return window.transcript().find("thinking") != std::string::npos; }, "thinking"));
  window.type("q");
  CHECK(window.shows("Quit?"));
  window.set_size({40, 10});
  CHECK(window.hides("Q quit"));
  window.type("y");
  CHECK(window.finish() == 0);
}

TEST_CASE("the rules and the lessons are in the game") {
  for (const Game game : {Game::slide5, Game::cantstop}) {
    const Home home;
    Window window(home.command(game));
    REQUIRE(window.shows("Learn to play"));
    window.type("r");
    CHECK(window.hides("Learn to play"));
    REQUIRE(window.type_alone("\x1b"));
    REQUIRE(window.click_on("Learn to play"));
    window.type("\r");
    CHECK(window.shows("Lesson 1 of"));
    CHECK(window.quit());
  }
}

}  // namespace
}  // namespace slidestop::e2e

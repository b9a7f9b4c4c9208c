#include <doctest/doctest.h>

#include <algorithm>
#include <csignal>
#include <fstream>

#include "app/boards/board.hpp"
#include "base/unicode.hpp"
#include "harness/home.hpp"
#include "harness/mirror.hpp"

namespace slidestop::e2e {
namespace {

/// True if a font may draw the character two cells wide. The ranges err on the safe side.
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

/// Compares every frame with the mirror's, including the colours.
void play_by_keys(Game game, const std::string& players) {
  const Home home;
  MirroredWindow window(home.game_of(game, players, 5));
  while (!window.mirror.is_over()) REQUIRE(window.take_step());
  REQUIRE(window.quit());
  CHECK(home.games(game).at(0).history == window.mirror.record().history);
  CHECK(emoji_in(window.transcript()) == "");
}

void quit_by_mouse(MirroredWindow& window) {
  REQUIRE(window.click(controller::click_on_key(controller::key::escape)));
  REQUIRE(window.choose("Quit"));
  window.type(idle_key + click_at(window.mirror.place_of(controller::pick(1))));
  CHECK(window.finish() == 0);
}

/// A game of Slide-5 in which nobody ever takes a win.
std::string endless_game(int moves) {
  Random random(1);
  History history(*start_position(Game::slide5, 2));
  while (history.size() < moves) {
    const Action move = slide5::Move{1 + random.below(slide5::slot_count)};
    if (!history.push(move)) break;
    if (is_over(history.current())) history.truncate(std::max(0, history.size() - 3));
  }
  return to_string(history);
}

TEST_CASE("two people play a whole game by keys") {
  play_by_keys(Game::slide5, "Ada,Bob");
  play_by_keys(Game::cantstop, "Ada,Bob");
}

TEST_CASE("a person plays a whole game against a computer") {
  play_by_keys(Game::slide5, "Ada,cpu:medium");
  play_by_keys(Game::cantstop, "Ada,cpu:hard");
}

TEST_CASE("Slide-5 is played to the win and left by mouse") {
  const Home home;
  MirroredWindow window(home.game_of(Game::slide5));
  for (int move = 0; move < 9; ++move) {
    const int slot = 1 + move % 2;
    if (window.mirror.scene().cursor != slot) REQUIRE(window.click(controller::pick(slot)));
    REQUIRE(window.click(controller::pick(slot)));
  }
  quit_by_mouse(window);
  CHECK(home.actions(Game::slide5) == "1 2 1 2 1 2 1 2 1");
}

TEST_CASE("Can't Stop is played to the win and left by mouse") {
  const Home home;
  MirroredWindow window(home.game_from(Game::cantstop, near_the_top));
  REQUIRE(window.click(controller::pick(0)));
  REQUIRE(window.click(controller::pick(window.mirror.scene().cursor.value())));
  quit_by_mouse(window);
  CHECK(home.games(Game::cantstop).at(0).winning_player() == 0);
}

TEST_CASE("the game chooser leads to a game, and its title to the next game") {
  const Home home;
  MirroredWindow window(home.command(std::nullopt, {"--seed", "1", "--no-animation"}));
  REQUIRE(window.choose("Lion"));
  SUBCASE("straight") { REQUIRE(window.choose("Can't Stop")); }
  SUBCASE("by way of another title") {
    REQUIRE(window.choose("Slide-5"));
    REQUIRE(window.press("g"));
  }
  REQUIRE(window.choose("Play together"));
  REQUIRE(window.choose("New game"));
  REQUIRE(window.press("\r" + idle_key));
  REQUIRE(window.take_step());
  REQUIRE(window.quit());
  CHECK(home.games(Game::cantstop).at(0).history == window.mirror.record().history);
}

TEST_CASE("the game chooser passes a game its flags") {
  const Home home;
  Window window(home.command(std::nullopt, {"slide5", "--players", "Ada,Bob"}));
  window.type("7\r");
  REQUIRE(window.quit());
  CHECK(home.actions(Game::slide5) == "7");
}

TEST_CASE("computers play on by themselves, with animation") {
  const Home home;
  Window window(home.command(Game::slide5,
                             {"--players", "cpu:easy,cpu:random", "--position", "start then 1 2"}));
  window.type("+");
  CHECK(window.poll_until([&] { return home.actions(Game::slide5).size() >= 7; }, "two moves"));
  CHECK(window.quit());
}

TEST_CASE("the player chooses the last tower's column") {
  const Home home;
  Window window(home.game_from(
      Game::cantstop, "0,0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0 towers=3:1,4:1 dice=1166"));
  window.type("2\r");
  REQUIRE(window.quit());
  CHECK(home.actions(Game::cantstop) == "12");
}

TEST_CASE("a bust stays until a key is pressed, and that key does nothing else") {
  const Home home;
  MirroredWindow window(home.game_of(Game::cantstop));
  while (!window.mirror.scene().lingers) REQUIRE(window.press(idle_key + '\r'));
  const History until_bust = window.mirror.record().history;
  REQUIRE(window.press("s"));
  CHECK(!window.mirror.scene().lingers);
  REQUIRE(window.quit());
  CHECK(home.games(Game::cantstop).at(0).history == until_bust);
}

TEST_CASE("keys answer while a bot thinks, and quitting ends the bot") {
  const Home home;
  std::ofstream(home.path() / "bot") << "echo $$ >id.new; mv id.new id; exec sleep 1000\n";
  Window window(home.game_of(Game::slide5, "exec:sh bot,Bob"));
  REQUIRE(window.poll_until([&] { return exists(home.path() / "id"); }, "the bot"));
  pid_t bot = 0;
  std::ifstream(home.path() / "id") >> bot;
  REQUIRE(kill(bot, 0) == 0);
  REQUIRE(window.quit());
  CHECK(kill(bot, 0) != 0);
}

TEST_CASE("keys answer while an engine thinks, and quitting stops it") {
  // Reviewing this many moves takes minutes, far longer than `quit` waits.
  const Home home;
  Window window(home.game_from(Game::slide5, endless_game(9000)));
  window.type("xyv");
  const auto is_thinking = [&] {
    const auto threads = window.threads();
    return std::any_of(threads.begin() + 1, threads.end(),
                       [](const auto& thread) { return busy_milliseconds(thread) > 300; });
  };
  REQUIRE(window.poll_until(is_thinking, "the engine to think"));
  CHECK(window.quit());
}

TEST_CASE("the rules and the lessons are in the game") {
  for (const Game game : all_games) {
    const Home home;
    MirroredWindow window(home.command(game, {"--no-animation"}));
    REQUIRE(window.press("\r"));
    REQUIRE(window.press("r"));
    CHECK(dynamic_cast<app::PageLayer*>(&window.mirror.app().layers().top()) != nullptr);
    REQUIRE(window.press("\x1b"));
    REQUIRE(window.press("\r"));
    CHECK(dynamic_cast<app::BoardLayer*>(&window.mirror.app().layers().screen()) != nullptr);
    CHECK(window.quit());
  }
}

}  // namespace
}  // namespace slidestop::e2e

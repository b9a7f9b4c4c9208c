#include <doctest/doctest.h>

#include "harness/home.hpp"
#include "harness/mirror.hpp"

namespace slidestop::e2e {
namespace {

std::string saved_moves(const Home& home) {
  std::string moves;
  const History history = home.games(Game::slide5).at(0).history;
  for (const Action& action : history.actions()) moves += to_string(action) + ' ';
  return moves;
}

Command on_terminal(const Home& home, const std::string& terminal) {
  Command command = home.two_players(Game::slide5);
  command.environment["TERM"] = terminal;
  return command;
}

TEST_CASE("keys typed before the first frame, or many at once, all count") {
  const Home home;
  Window window(home.two_players(Game::slide5));
  window.type("1\r2\r");
  REQUIRE(window.shows("Move 3"));
  window.type("3\r\x1b[C\r\x1bOC\r10\r");
  CHECK(window.shows("Move 7"));
  REQUIRE(window.quit());
  CHECK(saved_moves(home) == "1 2 3 4 5 10 ");
}

TEST_CASE("a name survives being split between reads, and bad UTF-8 costs only itself") {
  const Home home;
  Window window(home.command(Game::slide5));
  REQUIRE(window.click_on("New game"));
  REQUIRE(window.click_on("Player 1"));
  for (const char* const piece : {"Zo\303", "\253", "\344", "\270", "\255\377a\303b"}) {
    REQUIRE(window.type_alone(piece));
  }
  CHECK(window.shows("Zoë中ab"));
  REQUIRE(window.click_on("Start the game"));
  CHECK(window.shows("Zoë中ab's turn"));
  CHECK(window.quit());
}

TEST_CASE("Esc needs no other key after it") {
  const Home home;
  Window window(home.two_players(Game::slide5));
  REQUIRE(window.is_drawn());
  window.type("\x1b");
  CHECK(window.shows("Settings"));
  window.type("\x1b");
  CHECK(window.hides("Settings"));
  CHECK(window.quit());
}

TEST_CASE("the user's ESCDELAY holds a slow sequence together") {
  const Home home;
  Command command = home.two_players(Game::slide5);
  command.environment["ESCDELAY"] = "20000";
  Window window(command);
  REQUIRE(window.is_drawn());
  window.type("1");
  REQUIRE(window.type_alone("\x1b"));
  // Listen for longer than the usual delay.
  while (window.listen(std::chrono::milliseconds{100})) continue;
  window.type("OC\r");
  REQUIRE(window.quit());
  CHECK(saved_moves(home) == "2 ");
}

TEST_CASE("the keypad types digits and Enter") {
  for (const char* const terminal : {"xterm-256color", "tmux-256color", "screen", "vt100"}) {
    CAPTURE(terminal);
    const Home home;
    Window window(on_terminal(home, terminal));
    REQUIRE(window.is_drawn());
    window.type("\x1bOq\x1bOM\x1bOu\x1bOM\x1bOy\x1bOM\x1bOp\x1bOM");
    REQUIRE(window.quit());
    CHECK(saved_moves(home) == "1 5 9 10 ");
  }
}

TEST_CASE("unknown sequences and Ctrl-S neither type nor open anything") {
  const Home home;
  Window window(home.two_players(Game::slide5));
  REQUIRE(window.is_drawn());
  window.type("4\x1b[99;7q\x1b[200~\x1b[?64;1;2c\x1bOz\x1b[15~\x1b]11;rgb:11/22/33\a\x13\r");
  CHECK(window.shows("Bob's turn"));
  REQUIRE(window.quit());
  CHECK(saved_moves(home) == "4 ");
}

TEST_CASE("both mouse protocols work, whichever the terminal's description names") {
  for (const char* const terminal : {"xterm-256color", "tmux-256color"}) {
    CAPTURE(terminal);
    const Home home;
    Window window(on_terminal(home, terminal));
    REQUIRE(window.is_drawn());
    const Point seven = window.screen().find("  7  ").value();
    const Point two = window.screen().find("  2  ").value();
    const std::string other_buttons = "\x1b[<2;5;5M\x1b[<1;5;5M\x1b[<35;5;5M\x1b[M\"%%";
    const std::string first = click_at({seven.x + 2, seven.y});
    const std::string second = old_click_at({two.x + 2, two.y});
    for (const std::string& report : {other_buttons, first, first, second, second})
      window.type(report);
    CHECK(window.shows("Move 3"));
    REQUIRE(window.quit());
    CHECK(saved_moves(home) == "7 2 ");
  }
}

TEST_CASE("a click far to the right of a wide window finds its target") {
  const Home home;
  Command command = on_terminal(home, "tmux-256color");
  command.size = {500, 24};
  Window window(command);
  window.type("q");
  REQUIRE(window.shows("Yes"));
  CHECK(window.screen().find("Yes").value().x > 223);
  REQUIRE(window.click_on("Yes"));
  CHECK(window.finish() == 0);
}

}  // namespace
}  // namespace slidestop::e2e

#include <doctest/doctest.h>
#include <fmt/format.h>

#include "harness/home.hpp"
#include "harness/mirror.hpp"

namespace slidestop::e2e {
namespace {

CommandLine on_terminal(const Home& home, const std::string& terminal) {
  CommandLine command = home.game_of(Game::slide5);
  command.environment["TERM"] = terminal;
  return command;
}

/// The Slide-5 moves that the input makes, when each piece arrives in a separate read.
std::string moves_of(const std::vector<std::string>& pieces) {
  const Home home;
  CommandLine command = home.game_of(Game::slide5);
  // A long delay, so that the pieces arrive in time on any machine.
  command.environment["ESCDELAY"] = "30000";
  Window window(command);
  REQUIRE(window.is_drawn());
  for (const std::string& piece : pieces) REQUIRE(window.type_and_wait(piece));
  REQUIRE(window.quit());
  return home.actions(Game::slide5);
}

/// Types the pieces on a computer's seat in New game, and returns the name that the seat gets.
std::string name_after(const std::vector<std::string>& pieces) {
  const Home home;
  MirroredWindow window(home.command(Game::slide5, {"--no-animation", "--profile", "Max"}));
  REQUIRE(window.press("n"));
  window.type("\x1b[H");
  for (int row = 0; row < window.mirror.row("Player 2").index; ++row) window.type("\x1b[B");
  for (const std::string& piece : pieces) REQUIRE(window.type_and_wait(piece));
  window.type("\r\x1b[F\r3\r");
  REQUIRE(window.quit());
  const Seat seat = home.games(Game::slide5).at(0).seats.at(1);
  CHECK(seat.is_person());
  return seat.name;
}

TEST_CASE("keys typed before the first frame, or many at once, all count") {
  const Home home;
  Window window(home.game_of(Game::slide5));
  window.type("1\r2\r");
  REQUIRE(window.is_drawn());
  window.type("3\r\x1b[C\r\x1bOC\r10\r");
  REQUIRE(window.quit());
  CHECK(home.actions(Game::slide5) == "1 2 3 3 4 10");
}

TEST_CASE("a name is typed and edited as in any text field") {
  CHECK(name_after({"rq"}) == "rq");
  CHECK(name_after({"Aa\x1b[Dd"}) == "Ada");
  CHECK(name_after({"xd\x1b[H\x1b[3~A\x1b[Fa"}) == "Ada");
  CHECK(name_after({"Ad\x1bx\x1b\r\x1b\x1b[Da"}) == "Ada");
  CHECK(name_after({"A👩‍🔧\x7f"
                    "da"}) == "Ada");
  CHECK(name_after({pasted("sudo du 5")}) == "sudo du 5");
}

TEST_CASE("a name survives being split between reads, and bad UTF-8 costs only itself") {
  CHECK(name_after({"Zo\303", "\253", "\344", "\270", "\255\377a\303b"}) == "Zoë中ab");
}

TEST_CASE("Esc needs no other key after it") {
  const Home home;
  MirroredWindow window(home.game_of(Game::slide5));
  REQUIRE(window.press("\x1b"));
  CHECK(window.mirror.app().layers().top().is_window());
  REQUIRE(window.press("\x1b"));
  CHECK(window.quit());
}

TEST_CASE("an arrow key may come in pieces") {
  CHECK(moves_of({"1", "\x1b", "OC", "\r"}) == "2");
  CHECK(moves_of({"1", "\x1b", "[", "C", "\r"}) == "2");
}

TEST_CASE("AZERTY's top row is the digits, and Russian letters work by their place") {
  CHECK(moves_of({"&\ré\r\"\r'\r(\r-\rè\r_\rç\rà\r"}) == "1 2 3 4 5 6 7 8 9 10");
  CHECK(moves_of({"1\r2\rг"}) == "1");
}

TEST_CASE("the keypad types digits and Enter") {
  for (const char* const terminal : {"xterm-256color", "tmux-256color", "screen", "vt100"}) {
    CAPTURE(terminal);
    const Home home;
    Window window(on_terminal(home, terminal));
    REQUIRE(window.is_drawn());
    window.type("\x1bOq\x1bOM\x1bOu\x1bOM\x1bOy\x1bOM\x1bOp\x1bOM");
    REQUIRE(window.quit());
    CHECK(home.actions(Game::slide5) == "1 5 9 10");
  }
}

TEST_CASE("Alt, unknown sequences and Ctrl-S neither type nor open anything") {
  CHECK(moves_of({"4\x1b[99;7q\x1b[?64;1;2c\x1bOz\x1b[15~\x1b]11;rgb:11/22/33\a\x1bq\x13\r"}) ==
        "4");
}

TEST_CASE("both mouse protocols work, whichever the terminal's description names") {
  for (const char* const terminal : {"xterm-256color", "tmux-256color"}) {
    CAPTURE(terminal);
    const Home home;
    MirroredWindow window(on_terminal(home, terminal));
    REQUIRE(window.is_drawn());
    const std::string seven = click_at(window.mirror.place_of(controller::pick(7)));
    const std::string two = x10_click_at(window.mirror.place_of(controller::pick(2)));
    const std::string other_buttons = "\x1b[<2;5;5M\x1b[<1;5;5M\x1b[<35;5;5M\x1b[M\"%%";
    for (const auto& bytes : {other_buttons, seven, seven, idle_key, two, two}) window.type(bytes);
    REQUIRE(window.quit());
    CHECK(home.actions(Game::slide5) == "7 2");
  }
}

TEST_CASE("a click far to the right of a wide window finds its target") {
  const Home home;
  CommandLine command = on_terminal(home, "tmux-256color");
  command.size = {600, 24};
  MirroredWindow window(command);
  window.mirror.type("q");
  const Point answer = window.mirror.place_of(controller::pick(1));
  CHECK(answer.x > 223);
  REQUIRE(window.is_drawn());
  window.type('q' + click_at(answer));
  CHECK(window.finish() == 0);
}

TEST_CASE("the cursor follows the pointer, and one click then plays") {
  const Home home;
  const CommandLine command = home.game_of(Game::slide5);
  Window window(command);
  REQUIRE(window.is_drawn());
  const Point slot = Mirror(command).place_of(controller::pick(7));
  window.type(fmt::format("\x1b[<35;{};{}M", slot.x + 1, slot.y + 1));
  REQUIRE(window.shows("play slot 7"));
  window.type(click_at(slot));
  CHECK(home.wait_for_actions(window, Game::slide5, "7"));
}

TEST_CASE("--no-mouse leaves the mouse to the terminal") {
  const Home home;
  Window window(home.command(Game::slide5, {"--no-mouse"}));
  REQUIRE(window.is_drawn());
  CHECK(!window.screen().modes().mouse);
  CHECK(window.quit());
  CHECK(window.transcript().find("\x1b[?1000") == std::string::npos);
}

}  // namespace
}  // namespace slidestop::e2e

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <csignal>
#include <cstring>

#include "harness/home.hpp"
#include "harness/mirror.hpp"

namespace slidestop::e2e {
namespace {

void make_a_move(Window& window) {
  Mirror mirror(Home().game_of(Game::slide5));
  REQUIRE(mirror.appears_in(window));
  window.type("3\r");
  mirror.type("3\r");
  REQUIRE(mirror.appears_in(window));
  CHECK(window.screen().modes() == game_modes);
  CHECK(!window.has_original_modes());
  // With this on, Ctrl-O and Ctrl-Y would never reach the game on macOS and the BSDs.
  CHECK((window.modes().c_lflag & IEXTEN) == 0);
}

void check_restored(const Window& window) {
  CHECK(window.screen().modes() == shell_modes);
  CHECK(window.has_original_modes());
  CHECK(!window.screen().find("Slide-5"));
}

int saved_actions(const Home& home) { return home.games(Game::slide5).at(0).history.size(); }

/// Waits for a new prompt. The awaited text is not in the typed command, so its echo cannot match.
bool shell_answers(Window& shell, const std::string& word) {
  shell.type(fmt::format("echo '{}'.$?\n", word));
  return shell.shows(word + ".");
}

void start_and_suspend(Window& shell, const std::string& command) {
  REQUIRE(shell.shows("ready>"));
  shell.type(command + '\n');
  make_a_move(shell);
  shell.type("\x1a");
  REQUIRE(shell.shows(" fg "));
  REQUIRE(shell.shows("Stopped"));
}

const std::string game_command = "slide5-tui --players Ada,Bob --seed 1 --no-animation";

TEST_CASE("quitting, Ctrl-C and signals save the game and restore the terminal") {
  const Home home;
  Window window(home.game_of(Game::slide5));
  make_a_move(window);
  int status = 0;
  SUBCASE("Q") { window.type("qy"); }
  SUBCASE("Ctrl-C") {
    window.type("\x03");
    status = -SIGINT;
  }
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    SUBCASE(strsignal(number)) {
      window.signal(number);
      // A shell's loop stops only for a program that SIGINT itself has ended.
      status = number == SIGINT ? -SIGINT : 128 + number;
    }
  }
  CHECK(window.finish() == status);
  CHECK(window.errors() == "");
  check_restored(window);
  CHECK(saved_actions(home) == 1);
}

// ThreadSanitizer runs no signal handler until a write returns, and this one never would.
TEST_CASE("SIGTERM saves and ends while nobody reads the terminal" *
          doctest::skip(HAS_THREAD_SANITIZER == 1)) {
  const Home home;
  Window window(home.game_of(Game::slide5));
  make_a_move(window);
  window.block_output();
  window.type("4\r");
  REQUIRE(home.wait_for_actions(window, Game::slide5, "3 4"));
  window.signal(SIGTERM);
  CHECK(window.wait() == 128 + SIGTERM);
  CHECK(window.has_original_modes());
  CHECK(saved_actions(home) == 2);
}

TEST_CASE("a signal that was ignored at the start stays ignored") {
  const Home home;
  CommandLine command = home.game_of(Game::slide5);
  command.words.insert(command.words.begin(),
                       {"/bin/sh", "-c", R"(trap '' INT HUP TSTP; exec "$0" "$@")"});
  Window window(command);
  REQUIRE(window.is_drawn());
  for (const int number : {SIGINT, SIGHUP, SIGTSTP}) window.signal(number);
  make_a_move(window);
  CHECK(window.quit());
}

TEST_CASE("where there is no second screen, the prompt is left clean") {
  for (const char* const terminal : {"linux", "vt100"}) {
    CAPTURE(terminal);
    const Home home;
    CommandLine command = home.game_of(Game::slide5);
    command.environment["TERM"] = terminal;
    Window window(command);
    REQUIRE(window.is_drawn());
    REQUIRE(window.quit());
    CHECK(window.screen().text().find_first_not_of(" \n") == std::string::npos);
    CHECK(window.screen().at(40, 12).paper == default_color);
    CHECK(window.screen().modes() == shell_modes);
  }
}

TEST_CASE("a crash restores the terminal, and is still a crash") {
  for (const int number : {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGQUIT}) {
    CAPTURE(number);
    const Home home;
    CommandLine command = home.game_of(Game::slide5);
    // Otherwise a sanitizer would turn the signal into a report and an exit status.
    for (const char* const options : {"ASAN_OPTIONS", "TSAN_OPTIONS"}) {
      command.environment[options] += ":handle_segv=0:handle_sigbus=0:handle_sigfpe=0";
    }
    Window window(command);
    make_a_move(window);
    window.signal(number);
    CHECK(window.finish() == -number);
    check_restored(window);
  }
}

TEST_CASE("closing the window saves and exits, with or without a SIGHUP") {
  for (const bool with_signal : {true, false}) {
    const Home home;
    CommandLine command = home.game_of(Game::slide5);
    command.controls_terminal = with_signal;
    Window window(command);
    make_a_move(window);
    window.hang_up();
    CHECK(window.finish() == 128 + SIGHUP);
    CHECK(saved_actions(home) == 1);
  }
}

TEST_CASE("Ctrl-Z says how to come back, and fg sets everything up again") {
  const Home home;
  Window shell(home.shell());
  start_and_suspend(shell, game_command);
  check_restored(shell);
  CHECK(saved_actions(home) == 1);

  Mirror mirror(home.game_of(Game::slide5));
  mirror.type("3\r");
  SUBCASE("at once") {}
  SUBCASE("after a resize") {
    shell.set_size({100, 30});
    mirror.resize({100, 30});
  }
  SUBCASE("after bg") {
    shell.type("bg; wait\n");
    REQUIRE(shell_answers(shell, "waited"));
    check_restored(shell);
  }
  shell.type("fg\n");
  REQUIRE(mirror.appears_in(shell));
  CHECK(shell.screen().modes() == game_modes);
  shell.type("\x1bOq\x1bOM");
  shell.type("qy");
  REQUIRE(shell.wait_until([&] { return !shell.screen().modes().alternate_screen; }, "the shell"));
  shell.type("exit\n");
  CHECK(shell.finish() == 0);
  check_restored(shell);
  CHECK(saved_actions(home) == 2);
}

TEST_CASE("a suspended game can be ended without bringing it back") {
  const Home home;
  Window shell(home.shell());
  start_and_suspend(shell, game_command);
  shell.type("kill %1; bg; wait %1; echo status.$?\n");
  CHECK(shell.shows("status.143"));
  check_restored(shell);
}

TEST_CASE("a game stopped from outside repaints when it is continued") {
  const Home home;
  Window window(home.game_of(Game::slide5));
  make_a_move(window);
  const std::size_t earlier = window.transcript().size();
  window.signal(SIGSTOP);
  window.signal(SIGCONT);
  CHECK(window.wait_until(
      [&] { return window.transcript().find("Slide-5", earlier) != std::string::npos; },
      "a repaint"));
  CHECK(window.quit());
  check_restored(window);
}

}  // namespace
}  // namespace slidestop::e2e

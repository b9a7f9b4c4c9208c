#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <set>

#include "harness/home.hpp"
#include "harness/mirror.hpp"

namespace slidestop::e2e {
namespace {

using Variables = std::map<std::string, std::string>;

struct Appearance {
  std::set<int> colors;
  bool is_ascii = true;
  bool paints_all_paper = true;
};

/// The appearance of a game of Slide-5. It also plays a move, to check that input works.
Appearance appearance_with(const Variables& variables, const std::vector<std::string>& flags = {}) {
  const Home home;
  CommandLine command = home.game_of(Game::slide5);
  for (const auto& [name, value] : variables) command.environment[name] = value;
  command.words.insert(command.words.end(), flags.begin(), flags.end());
  Window window(command);
  REQUIRE(window.is_drawn());
  const std::size_t first_frame = window.transcript().size();
  window.type("3\r");
  REQUIRE(window.sends(frame_ends, first_frame));
  REQUIRE(home.wait_for_actions(window, Game::slide5, "3"));

  Appearance appearance;
  for (int y = 0; y < command.size.rows; ++y) {
    for (int x = 0; x < command.size.columns; ++x) {
      const ScreenCell cell = window.screen().at(x, y);
      appearance.colors.insert({cell.text == " " ? cell.paper : cell.ink, cell.paper});
      appearance.paints_all_paper = appearance.paints_all_paper && cell.paper != default_color;
    }
  }
  appearance.colors.erase(default_color);
  CHECK(window.quit());
  appearance.is_ascii =
      std::ranges::all_of(window.transcript(), [](char byte) { return byte >> 7 == 0; });
  return appearance;
}

int highest_color(const Appearance& appearance) {
  return appearance.colors.empty() ? -1 : *appearance.colors.rbegin();
}

TEST_CASE("a terminal gets the colours that it has") {
  const int of_256 = highest_color(appearance_with({}));
  CHECK(of_256 >= 16);
  CHECK(of_256 < 256);
  const int of_16 = highest_color(appearance_with({{"TERM", "xterm-16color"}}));
  CHECK(of_16 >= 8);
  CHECK(of_16 < 16);
  const int of_8 = highest_color(appearance_with({{"TERM", "xterm"}}));
  CHECK(of_8 >= 1);
  CHECK(of_8 < 8);
  CHECK(appearance_with({{"TERM", "vt100"}}).colors.empty());
}

TEST_CASE("a direct-colour terminal gets RGB, and not shades of blue") {
  const Appearance appearance = appearance_with({{"TERM", "xterm-direct"}});
  CHECK(*appearance.colors.begin() >= rgb_flag);
  CHECK(highest_color(appearance) >= rgb_flag + 0xc00000);
}

TEST_CASE("true colour is used where it is offered, unless the offer was only inherited") {
  const auto is_true_color = [](Variables variables) {
    variables["COLORTERM"] = "truecolor";
    return highest_color(appearance_with(variables)) >= rgb_flag;
  };
  CHECK(is_true_color({}));
  CHECK_FALSE(is_true_color({{"TERM_PROGRAM", "Apple_Terminal"}}));
  CHECK_FALSE(is_true_color({{"TERM", "screen-256color"}}));
  CHECK_FALSE(is_true_color({{"TERM", "linux"}}));
}

TEST_CASE("NO_COLOR turns colour off, unless it is empty or a theme was chosen") {
  CHECK(appearance_with({{"NO_COLOR", "1"}}).colors.empty());
  CHECK(!appearance_with({{"NO_COLOR", ""}}).colors.empty());
  CHECK(!appearance_with({{"NO_COLOR", "1"}}, {"--theme", "dark"}).colors.empty());
}

TEST_CASE("every theme paints its own background, so the terminal's cannot spoil it") {
  std::set<std::set<int>> palettes;
  for (const char* const theme : {"dark", "light", "high-contrast", "colour-blind"}) {
    const Appearance appearance = appearance_with({}, {"--theme", theme});
    CHECK(appearance.paints_all_paper);
    palettes.insert(appearance.colors);
  }
  CHECK(palettes.size() == 4);
}

TEST_CASE("an unknown or empty TERM is taken for an xterm") {
  const Appearance xterm = appearance_with({});
  CHECK(appearance_with({{"TERM", "no-such-terminal"}}).colors == xterm.colors);
  CHECK(appearance_with({{"TERM", ""}}).colors == xterm.colors);
}

TEST_CASE("only ASCII is sent with --ascii, or outside UTF-8") {
  CHECK(!appearance_with({}).is_ascii);
  CHECK(appearance_with({}, {"--ascii"}).is_ascii);
  CHECK(appearance_with({{"LANG", "C"}}).is_ascii);
  CHECK(appearance_with({{"LC_ALL", "POSIX"}}).is_ascii);
  CHECK(appearance_with({{"LANG", "xx_YY.ISO-8859-1"}}).is_ascii);
}

TEST_CASE("a UTF-8 locale need not be installed") {
  CHECK(!appearance_with({{"LANG", "xx_YY.UTF-8"}}).is_ascii);
  CHECK(!appearance_with({{"LANG", "C"}, {"LC_ALL", "xx_YY.utf8@euro"}}).is_ascii);
  CHECK(!appearance_with({{"LANG", "C"}, {"LC_CTYPE", "UTF-8"}}).is_ascii);
}

TEST_CASE("the Linux console gets ASCII under any of its names") {
  CHECK(appearance_with({{"TERM", "linux"}}).is_ascii);
  CHECK(appearance_with({{"TERM", "linux-16color"}}).is_ascii);
  CHECK(appearance_with({{"TERM", "screen.linux"}}).is_ascii);
}

TEST_CASE("a terminal that cannot move its cursor gets plain prompts") {
  for (const char* const terminal : {"dumb", "teleprinter"}) {
    CAPTURE(terminal);
    const Home home;
    CommandLine command = home.game_of(Game::slide5);
    command.environment["TERM"] = terminal;
    Window window(command);
    REQUIRE(window.shows("Ada"));
    window.type("3\n\x04");
    CHECK(window.finish() == 0);
    CHECK(window.has_original_modes());
    CHECK(window.transcript().find('\x1b') == std::string::npos);
    CHECK(home.games(Game::slide5).at(0).history.size() == 1);
  }
}

TEST_CASE("the screen follows the window to any size and back, whatever LINES and COLUMNS say") {
  for (const Game game : all_games) {
    const Home home;
    CommandLine command = home.game_of(game);
    command.environment.insert({{"LINES", "30"}, {"COLUMNS", "90"}});
    MirroredWindow window(command);
    REQUIRE(window.take_step());
    for (const Size size :
         {Size{79, 24}, {200, 60}, {1, 1}, {80, 23}, {2, 90}, {300, 1}, {80, 24}}) {
      CAPTURE(size.columns);
      REQUIRE(window.change_size(size));
    }
    CHECK(window.quit());
  }
}

TEST_CASE("a storm of resizes ends at the last size") {
  const Home home;
  MirroredWindow window(home.game_of(Game::slide5));
  REQUIRE(window.is_drawn());
  for (int step = 0; step < 200; ++step) window.resize({step, step % 50});
  CHECK(window.change_size({180, 55}));
  CHECK(window.quit());
}

TEST_CASE("a terminal that does not know its size is taken for 80x24") {
  const Home home;
  CommandLine command = home.game_of(Game::slide5);
  command.size = {0, 0};
  Process process(command);
  process.type("3\rqy");
  CHECK(process.wait() == 0);
  CHECK(home.games(Game::slide5).at(0).history.size() == 1);
}

TEST_CASE("names with accents, CJK and emoji take the cells that the layout gave them") {
  for (const Game game : all_games) {
    const Home home;
    MirroredWindow window(home.game_of(game, "Zoe\u0308 q\u0303,花子🎲"));
    for (int step = 0; step < 8; ++step) REQUIRE(window.take_step());
    CHECK(window.shows("花子🎲"));
    CHECK(window.quit());
  }
}

TEST_CASE("a glyph whose width terminals dispute moves no other text") {
  for (const std::string name :
       {"A👍🏽B", "A👩‍🔧B", "A🫨B", "A❤️B", "A🇩🇪B", "AकिB", "AｶﾞB"}) {
    CAPTURE(name);
    const Home home;
    const CommandLine command = home.game_of(Game::slide5, name + ",Bob");
    Window window(command);
    REQUIRE(window.is_drawn());
    const view::Canvas expected = Mirror(command).canvas();
    int misplaced = 0;
    for (int y = 0; y < command.size.rows; ++y) {
      for (int x = 0; x < command.size.columns; ++x) {
        const char32_t letter = expected.at(x, y).glyph[0];
        if (letter <= U' ' || letter > U'~') continue;
        misplaced += window.screen().at(x, y).text.starts_with(static_cast<char>(letter)) ? 0 : 1;
      }
    }
    CHECK(misplaced == 0);
  }
}

TEST_CASE("an escape sequence in a name or a file never reaches the terminal") {
  const std::string set_title = "\x1b]0;x\a";
  const Home home;
  Window named(home.command(Game::slide5, {"--players", fmt::format("A{},Bob", set_title)}));
  CHECK(named.finish() == 2);
  CHECK((named.transcript() + named.errors()).find('\x1b') == std::string::npos);

  const std::string file = set_title + ".txt";
  std::ofstream(home.path() / file)
      << "slide-stop record 1\ngame: slide5\nplayer: Ada\nplayer: Bob\nposition: start\nseed: 1\n"
      << "actions:\n3\n"
      << set_title << "\nend\n";
  Window loaded(home.command(Game::slide5, {"--load", file}));
  CHECK(loaded.shows("]0;x"));
  CHECK(loaded.quit());
  CHECK(loaded.transcript().find("\x1b]0") == std::string::npos);
}

TEST_CASE("a key sends only what changed, and Ctrl-L sends it all") {
  const Home home;
  MirroredWindow window(home.game_of(Game::slide5));
  REQUIRE(window.matches_mirror());
  const std::size_t whole = window.transcript().size();
  REQUIRE(window.press("4"));
  const std::size_t after_key = window.transcript().size();
  CHECK(after_key - whole < whole * 3 / 4);
  window.type("\x0c");
  REQUIRE(window.sends(frame_ends, after_key));
  CHECK(window.transcript().size() - after_key > whole * 3 / 4);
  CHECK(window.matches_mirror());
}

TEST_CASE("the terminal's cursor rests at a text field's caret, and is hidden elsewhere") {
  const Home home;
  Window window(home.game_of(Game::slide5));
  REQUIRE(window.is_drawn());
  REQUIRE(window.type_and_wait("\x1b"));
  REQUIRE(window.shows("Save a copy"));
  window.type(click_at(window.screen().find("Save a copy").value()));
  REQUIRE(window.shows("~/"));
  window.type("花ab\x1b[D");
  REQUIRE(window.shows("~/花ab"));
  const Point start = window.screen().find("~/").value();
  CHECK(window.wait_until(
      [&] {
        return window.screen().cursor() == Point{start.x + 5, start.y};
      },
      "the cursor on b"));
  CHECK_FALSE(window.screen().modes().hidden_cursor);
  window.type("\x1b");
  CHECK(window.wait_until([&] { return window.screen().modes().hidden_cursor; }, "no cursor"));
}

TEST_CASE("nothing is drawn outside a synchronised frame") {
  const Home home;
  MirroredWindow window(home.game_of(Game::cantstop));
  for (int step = 0; step < 4; ++step) REQUIRE(window.take_step());
  REQUIRE(window.change_size({100, 30}));
  const std::string& sent = window.transcript();
  for (auto end = sent.find(frame_ends); end != std::string_view::npos;
       end = sent.find(frame_ends, end + 1)) {
    const auto rest = std::string_view(sent).substr(end + frame_ends.size());
    if (!rest.empty()) CHECK(rest.substr(0, frame_begins.size()) == frame_begins);
  }
}

}  // namespace
}  // namespace slidestop::e2e


#include "curses_screen.hpp"

#include <doctest/doctest.h>
#include <unistd.h>

#include <clocale>
#include <cstdio>
#include <cstdlib>

#include "harness/mirror.hpp"
#include "os/files.hpp"
#include "support/golden.hpp"
#include "terminfo.hpp"

namespace slidestop::e2e {
namespace {

/// A few colours, so that neighbours often share one.
view::Ink any_ink(Random& random) {
  const int colors = curses::usable_colors();
  const std::array<view::Ink, 6> inks{view::default_ink, 1, 7, 16, 130, 255};
  return inks.at(random.below(colors == 0 ? 1 : colors < 256 ? 3 : 6));
}

void scribble(view::Canvas& canvas, Random& random) {
  const auto below = [&](int limit) { return static_cast<int>(random.below(limit)); };
  const view::Style style{any_ink(random), any_ink(random), below(4) == 0, below(6) == 0};
  const Rect rect{below(canvas.size().columns), below(canvas.size().rows), 1 + below(30),
                  1 + below(3)};
  switch (below(4)) {
    case 0: canvas.fill(rect, style); break;
    case 1: canvas.fill({rect.x, rect.y, 1 + below(4), 2}, style, U"▄▐▟─"[below(4)]); break;
    case 2: canvas.put_halves(rect.x, rect.y, style.ink, style.paper); break;
    default: canvas.write(rect.x, rect.y, "a 花é", {style.ink, view::default_ink, style.bold});
  }
}

/// An ncurses screen whose output goes to a file.
class RecordedScreen {
 public:
  RecordedScreen(const char* name, Size size)
      : curses(*curses::CursesScreen::open(name, file_.get(), file_.get())) {
    curses->resize(size);
    curses->enter();
  }

  /// The bytes since the last call.
  std::string take_output() {
    const os::Descriptor copy(dup(fileno(file_.get())));
    std::string bytes(os::size_of(copy) - taken_, '\0');
    REQUIRE(os::read_at(copy, taken_, std::as_writable_bytes(std::span(bytes))));
    taken_ += bytes.size();
    return bytes;
  }

 private:
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_{std::tmpfile(), std::fclose};
  std::size_t taken_ = 0;

 public:
  std::unique_ptr<curses::CursesScreen> curses;
};

TEST_CASE("true colours stay right after more pairs have been used than ncurses has") {
  REQUIRE(setenv("TERMINFO", TERMINFO_FOLDER, 1) == 0);
  view::Canvas canvas({100, 20});
  RecordedScreen recorded("xterm-direct", canvas.size());
  TerminalEmulator screen(canvas.size());
  // The top row keeps the oldest pairs of all.
  canvas.fill(canvas.area().row(0), {view::black, view::rgb(0x123456)});
  for (int frame = 1, color = 0x200000; frame <= 40; ++frame) {
    for (int cell = 100; cell < 1900; ++cell)
      canvas.put(cell % 100, cell / 100, U' ', {view::black, view::rgb(++color)});
    recorded.curses->show(canvas, std::nullopt);
    screen.feed(recorded.take_output());
    REQUIRE(screen.at(0, 0).paper == (rgb_flag | 0x123456));
    REQUIRE(screen.at(99, 18).paper == (rgb_flag | color));
  }
}

TEST_CASE("whatever is drawn over whatever, each kind of terminal comes to show the canvas") {
  REQUIRE(std::setlocale(LC_CTYPE, "C.UTF-8") != nullptr);
  for (const char* const name : {"xterm-256color", "tmux-256color", "screen-256color",
                                 "screen-256color-bce", "xterm", "linux", "vt100"}) {
    CAPTURE(std::string(name));
    view::Canvas canvas({40, 6});
    RecordedScreen recorded(name, canvas.size());
    TerminalEmulator screen(canvas.size());
    Random random(1);
    for (int frame = 0; frame < 400; ++frame) {
      CAPTURE(frame);
      for (int stroke = 0; stroke <= frame % 12; ++stroke) scribble(canvas, random);
      // Blank, as in the games' key bar: ncurses can misplace a wide character next to the corner.
      canvas.fill({38, 5, 2, 1}, {view::default_ink, view::default_ink});
      if (frame % 50 == 49) {
        screen.feed("\x1b[41mmessage from another program\r\n");
        recorded.curses->invalidate();
      }
      recorded.curses->show(canvas, std::nullopt);
      const std::string bytes = recorded.take_output();
      screen.feed(bytes);
      INFO(test::text_of(canvas), "is shown as\n", screen.text(), "after ", printable(bytes));
      REQUIRE(looks_the_same(canvas, screen));
    }
  }
}

}  // namespace
}  // namespace slidestop::e2e

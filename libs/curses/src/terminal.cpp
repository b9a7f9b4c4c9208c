#include "curses/terminal.hpp"

#include <curses.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "base/text.hpp"
#include "crash_guard.hpp"
#include "description.hpp"
#include "environment.hpp"
#include "known_name.hpp"
#include "os/descriptor.hpp"
#include "plotter.hpp"

namespace slidestop::terminal {
namespace {

// We ask for mouse reports and read them ourselves. ncurses knows only the one protocol that the
// terminal's description names, which under tmux cannot count past column 223.
constexpr std::string_view mouse_on = "\x1b[?1000h\x1b[?1006h";
constexpr std::string_view mouse_off = "\x1b[?1006l\x1b[?1000l";

// With these the terminal marks where a paste begins and ends.
constexpr std::string_view paste_marks_on = "\x1b[?2004h";
constexpr std::string_view paste_marks_off = "\x1b[?2004l";

/// Far beyond any screen. It bounds the memory that a wrong size can take.
constexpr controller::Size largest_size{1000, 400};

/// What undoes our set-up, for when ncurses cannot be asked.
std::string restoring_text() {
  std::string text;
  if (is_ansi()) text.append(end_frame).append(mouse_off).append(paste_marks_off);
  for (const char* const name : {"sgr0", "op", "clear", "cnorm", "rmkx", "rmcup"}) {
    text += capability(name);
  }
  return text;
}

controller::Milliseconds escape_delay() {
  const char* const chosen = std::getenv("ESCDELAY");
  const int delay = parse_number(chosen == nullptr ? "" : chosen).value_or(-1);
  return delay < 0 ? usual_escape_delay : delay;
}

void set_up_modes() {
  cbreak();
  noecho();
  nonl();
  curs_set(0);

  // A stray Ctrl-S would otherwise freeze the screen.
  termios modes{};
  tcgetattr(STDIN_FILENO, &modes);
  modes.c_iflag &= ~tcflag_t{IXON};
  // The plotter moves straight down with a line feed.
  modes.c_oflag &= ~tcflag_t{ONLCR};
  tcsetattr(STDIN_FILENO, TCSANOW, &modes);
  def_prog_mode();
}

}  // namespace

struct Terminal::Curses {
  Curses(SCREEN* opened, const termios& modes) : screen(opened), original_modes(modes) {}
  Curses(const Curses&) = delete;
  Curses& operator=(const Curses&) = delete;
  ~Curses() {
    if (!isendwin()) endwin();
    delscreen(screen);
  }

  SCREEN* screen;
  termios original_modes;
  std::optional<CrashGuard> crash_guard;
  Plotter plotter;
};

Result<std::unique_ptr<Terminal>> Terminal::open(bool ascii_only) {
  const bool unicode = set_up_unicode() && !ascii_only;
  // ncurses would believe these for ever, whatever happens to the window.
  unsetenv("LINES");
  unsetenv("COLUMNS");
  termios original_modes{};
  tcgetattr(STDIN_FILENO, &original_modes);

  const char* const name = known_name();
  SCREEN* const screen = name == nullptr ? nullptr : newterm(name, stdout, stdin);
  if (screen == nullptr) {
    return failure(ErrorKind::unavailable, phrase("no description of this terminal is installed"));
  }
  auto curses = std::make_unique<Curses>(screen, original_modes);
  if (capability("cup").empty()) {
    return failure(ErrorKind::unavailable, phrase("this terminal cannot move its cursor"));
  }
  return std::unique_ptr<Terminal>(new Terminal(std::move(curses), unicode));
}

Terminal::Terminal(std::unique_ptr<Curses> curses, bool unicode)
    : curses_(std::move(curses)),
      display_{.colors = usable_colors(),
               .unicode = unicode,
               .prefers_no_color = prefers_no_color(),
               .light_background = has_light_background()},
      decoder_(described_keys(), escape_delay()) {
  set_up_modes();
  take_over();
  ask_questions();
}

Terminal::~Terminal() { leave(); }

controller::Size Terminal::measure() {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0) {
    resize_term(std::min<int>(window.ws_row, largest_size.rows),
                std::min<int>(window.ws_col, largest_size.columns));
  }
  // The terminal may have cut or moved what was on it, even if its size is back to what it was.
  curses_->plotter.forget();
  return {COLS, LINES};
}

void Terminal::show(const view::Canvas& canvas) {
  std::string frame = curses_->plotter.plot(canvas);
  if (frame.empty()) return;
  if (is_ansi()) frame.insert(0, begin_frame).append(end_frame);
  os::write_all(STDOUT_FILENO, frame);
}

void Terminal::use_mouse(bool wanted) {
  if (std::exchange(uses_mouse_, wanted) == wanted || capability("kmous").empty()) return;
  send_if_ansi(wanted ? mouse_on : mouse_off);
}

bool Terminal::is_in_foreground() {
  const pid_t foreground = tcgetpgrp(STDIN_FILENO);
  return foreground <= 0 || foreground == getpgrp();
}

void Terminal::leave() {
  if (isendwin()) return;
  // Ctrl-Z stops a script that started us at once, so its shell may have the terminal already.
  const auto earlier_action = std::signal(SIGTTOU, SIG_IGN);
  use_mouse(false);
  send_if_ansi(paste_marks_off);
  await_answers();
  // Where there turns out to be no second screen, the last frame would stay under the prompt.
  os::write_all(STDOUT_FILENO, capability("sgr0") + capability("clear"));
  endwin();
  if (capability("rmcup").empty()) os::write_all(STDOUT_FILENO, capability("clear"));
  // ncurses does this through standard output, which is given up if nobody reads it.
  if (is_in_foreground()) tcsetattr(STDIN_FILENO, TCSANOW, &curses_->original_modes);
  std::signal(SIGTTOU, earlier_action);
  curses_->crash_guard.reset();
  curses_->plotter.forget();
}

void Terminal::enter() {
  leave();
  take_over();
}

void Terminal::take_over() {
  curses_->crash_guard.emplace(restoring_text(), curses_->original_modes);
  // Refreshing is what makes ncurses set the terminal up, at first and after endwin.
  wrefresh(stdscr);
  keypad(stdscr, true);
  send_if_ansi(paste_marks_on);
}

}  // namespace slidestop::terminal

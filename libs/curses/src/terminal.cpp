#include "curses/terminal.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>

#include "base/environment.hpp"
#include "base/text.hpp"
#include "crash_guard.hpp"
#include "curses_screen.hpp"
#include "environment.hpp"
#include "os/descriptor.hpp"
#include "terminfo.hpp"

namespace slidestop::curses {
namespace {

// We enable and decode mouse reports ourselves. ncurses uses only the protocol that terminfo names,
// which under tmux cannot count past column 223. Mode 1003 adds movement, where it is known.
constexpr std::string_view mouse_on = "\x1b[?1000h\x1b[?1003h\x1b[?1006h";
constexpr std::string_view mouse_off = "\x1b[?1006l\x1b[?1003l\x1b[?1000l";

// In bracketed paste mode the terminal marks where a paste begins and ends.
constexpr std::string_view bracketed_paste_on = "\x1b[?2004h";
constexpr std::string_view bracketed_paste_off = "\x1b[?2004l";

/// Far larger than any real screen. It limits the memory that a bogus size can allocate.
constexpr Size max_terminal_size{1000, 400};

/// The bytes that restore the terminal, for a signal handler, which cannot call ncurses.
std::string reset_sequence() {
  std::string text;
  if (is_ansi()) text.append(end_frame).append(mouse_off).append(bracketed_paste_off);
  for (const char* const name : {"sgr0", "op", "clear", "cnorm", "rmkx", "rmcup"}) {
    text += capability(name);
  }
  return text;
}

controller::Milliseconds escape_delay() {
  const int delay = parse_number(environment_variable("ESCDELAY")).value_or(-1);
  return delay < 0 ? default_escape_delay : delay;
}

/// A stray Ctrl-S would otherwise freeze the screen. On macOS and the BSDs, Ctrl-O would discard
/// it, Ctrl-T print over it and Ctrl-Y suspend the game.
void disable_special_keys() {
  termios modes{};
  tcgetattr(STDIN_FILENO, &modes);
  modes.c_iflag &= ~tcflag_t{IXON};
  modes.c_lflag &= ~tcflag_t{IEXTEN};
  tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

}  // namespace

Result<std::unique_ptr<Terminal>> Terminal::open(bool ascii_only) {
  const bool unicode = set_up_unicode() && !ascii_only;
  // If these are set, ncurses uses them and ignores resizes.
  unsetenv("LINES");
  unsetenv("COLUMNS");
  termios original_modes{};
  tcgetattr(STDIN_FILENO, &original_modes);

  auto screen = CursesScreen::open(terminfo_name().c_str(), stdout, stdin);
  if (!screen) return screen.error();
  return std::make_unique<Terminal>(*std::move(screen), original_modes, unicode);
}

Terminal::Terminal(std::unique_ptr<CursesScreen> screen, const termios& original_modes,
                   bool unicode)
    : screen_(std::move(screen)),
      original_modes_(original_modes),
      display_{.colors = usable_colors(),
               .unicode = unicode,
               .prefers_no_color = prefers_no_color(),
               .light_background = has_light_background()},
      decoder_(terminfo_keys(), escape_delay()) {
  enter();
  send_queries();
}

Terminal::~Terminal() { leave(); }

Size Terminal::update_size() {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0) {
    screen_->resize({std::min<int>(window.ws_col, max_terminal_size.columns),
                     std::min<int>(window.ws_row, max_terminal_size.rows)});
  }
  // The terminal may have cropped or moved its contents, even if it is back at its old size.
  screen_->invalidate();
  return screen_->size();
}

void Terminal::show(const view::Canvas& canvas, std::optional<Point> caret) {
  screen_->show(canvas, caret);
}

void Terminal::use_mouse(bool wanted) {
  if (std::exchange(uses_mouse_, wanted) == wanted || capability("kmous").empty()) return;
  screen_->send_if_ansi(wanted ? mouse_on : mouse_off);
}

bool Terminal::is_in_foreground() {
  const pid_t foreground = tcgetpgrp(STDIN_FILENO);
  return foreground <= 0 || foreground == getpgrp();
}

void Terminal::leave() {
  if (!screen_->is_entered()) return;
  // Ctrl-Z stops a parent script immediately, so the shell may already own the terminal.
  const auto previous_action = std::signal(SIGTTOU, SIG_IGN);
  use_mouse(false);
  screen_->send_if_ansi(bracketed_paste_off);
  drain_replies();
  screen_->leave();
  // ncurses restores the modes through standard output, which is abandoned if nobody reads it.
  if (is_in_foreground()) tcsetattr(STDIN_FILENO, TCSANOW, &original_modes_);
  std::signal(SIGTTOU, previous_action);
  crash_guard_.reset();
}

void Terminal::enter() {
  leave();
  crash_guard_ = std::make_unique<CrashGuard>(reset_sequence(), original_modes_);
  screen_->enter();
  disable_special_keys();
  screen_->send_if_ansi(bracketed_paste_on);
}

}  // namespace slidestop::curses

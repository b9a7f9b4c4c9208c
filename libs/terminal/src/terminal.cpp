#include "terminal/terminal.hpp"

#include <curses.h>
#include <langinfo.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <optional>
#include <string>

#include "crash_guard.hpp"
#include "curses_output.hpp"
#include "rules/text.hpp"

namespace slidestop::terminal {
namespace {

// We ask for mouse reports and read them ourselves. ncurses knows only the one protocol that the
// terminal's description names, which under tmux cannot count past column 223.
constexpr std::string_view mouse_on = "\x1b[?1000h\x1b[?1006h";
constexpr std::string_view mouse_off = "\x1b[?1006l\x1b[?1000l";

constexpr int escape_delay_ms = 25;

/// Far beyond any screen. It bounds the memory that a wrong size can take.
constexpr controller::Size largest_size{1000, 400};

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// A string of the terminal's description, without its delays; empty if there is none.
std::string capability(const char* name) {
  const char* const value = tigetstr(name);
  const std::string_view text = value == nullptr ? "" : value;
  return std::string(text.substr(0, text.find("$<")));
}

void send_if_mouse(std::string_view text) {
  if (capability("kmous").empty()) return;
  [[maybe_unused]] const auto written = write(STDOUT_FILENO, text.data(), text.size());
}

/// What undoes our set-up, for when ncurses cannot be asked.
std::string restoring_text() {
  std::string text(capability("kmous").empty() ? "" : mouse_off);
  for (const char* const name : {"sgr0", "op", "cnorm", "rmkx", "rmcup"}) text += capability(name);
  return text;
}

SCREEN* open_screen() {
  // Plain newterm would leak one of these at each failure.
  SCREEN* const blank = new_prescr();
  // First TERM. One that is not known here is most likely new, and those all understand xterm.
  constexpr std::array<const char*, 4> names{nullptr, "xterm-256color", "xterm", "vt100"};
  for (const char* const name : names) {
    if (SCREEN* const screen = newterm_sp(blank, name, stdout, stdin)) return screen;
  }
  return nullptr;
}

view::Display detect_display() {
  const int colors = tigetnum("colors");
  int usable = 0;
  for (const int count : {8, 16, 256}) usable = colors >= count ? count : usable;
  // Some terminals set COLORFGBG to their foreground and background, as in "0;15".
  const std::string_view background = split(environment("COLORFGBG"), ';').back();
  // The Linux console speaks UTF-8, but its fonts lack most of our symbols.
  const bool has_symbols = environment("TERM") != "linux";
  return {.colors = usable,
          .unicode = has_symbols && std::string_view(nl_langinfo(CODESET)) == "UTF-8",
          .prefers_no_color = !environment("NO_COLOR").empty(),
          .light_background = background == "7" || background == "15"};
}

controller::Key key_of_code(int code) {
  namespace key = controller::key;
  switch (code) {
    case KEY_UP: return key::up;
    case KEY_DOWN: return key::down;
    case KEY_LEFT: return key::left;
    case KEY_RIGHT: return key::right;
    case KEY_PPAGE: return key::page_up;
    case KEY_NPAGE: return key::page_down;
    case KEY_HOME: return key::home;
    case KEY_END: return key::end;
    case KEY_ENTER: return key::enter;
    case KEY_DC:
    case KEY_BACKSPACE: return key::backspace;
    case KEY_BTAB: return key::back_tab;
    default: return code < KEY_CODE_YES ? static_cast<controller::Key>(code) : key::other;
  }
}

void set_up_input() {
  cbreak();
  noecho();
  nonl();
  keypad(stdscr, true);
  nodelay(stdscr, true);
  typeahead(-1);
  keyok(KEY_MOUSE, false);
  // Descriptions disagree on what the keypad's keys are, so leave them all to the decoder.
  for (char last = 'j'; last <= 'y'; ++last) define_key((std::string("\x1bO") + last).c_str(), 0);
  if (environment("ESCDELAY").empty()) set_escdelay(escape_delay_ms);

  // A stray Ctrl-S would otherwise freeze the screen.
  termios modes{};
  tcgetattr(STDIN_FILENO, &modes);
  modes.c_iflag &= ~tcflag_t{IXON};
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
};

Result<std::unique_ptr<Terminal>> Terminal::open() {
  std::setlocale(LC_CTYPE, "");
  // ncurses would believe these for ever, whatever happens to the window.
  unsetenv("LINES");
  unsetenv("COLUMNS");
  termios original_modes{};
  tcgetattr(STDIN_FILENO, &original_modes);

  SCREEN* const screen = open_screen();
  if (screen == nullptr)
    return Error{ErrorKind::unavailable, "no description of this terminal is installed"};
  auto curses = std::make_unique<Curses>(screen, original_modes);
  if (capability("cup").empty())
    return Error{ErrorKind::unavailable, "this terminal cannot move its cursor"};
  return std::unique_ptr<Terminal>(new Terminal(std::move(curses)));
}

Terminal::Terminal(std::unique_ptr<Curses> curses)
    : curses_(std::move(curses)), display_(detect_display()) {
  set_up_input();
  curs_set(0);
  leaveok(stdscr, true);
  // Until it has once left and come back, ncurses sends its output after every cursor movement,
  // which tears a frame into fifty writes.
  endwin();
  enter();
}

Terminal::~Terminal() { leave(); }

controller::Size Terminal::measure() {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > 0 && window.ws_row > 0) {
    resize_term(std::min<int>(window.ws_row, largest_size.rows),
                std::min<int>(window.ws_col, largest_size.columns));
  }
  // The terminal may have cut or moved what was on it, even if its size is back to what it was.
  clearok(curscr, true);
  shown_ = view::Canvas();
  return {COLS, LINES};
}

void Terminal::show(const view::Canvas& canvas) {
  write_changes(shown_, canvas);
  wrefresh(stdscr);
  shown_ = canvas;
}

std::vector<Input> Terminal::read() {
  std::vector<controller::Key> codes;
  for (int code = wgetch(stdscr); code != ERR; code = wgetch(stdscr)) {
    if (code != KEY_RESIZE) codes.push_back(key_of_code(code));
  }
  return decoder_.decode(codes);
}

bool Terminal::is_in_foreground() {
  const pid_t foreground = tcgetpgrp(STDIN_FILENO);
  return foreground <= 0 || foreground == getpgrp();
}

void Terminal::leave() {
  if (isendwin()) return;
  // Ctrl-Z stops a script that started us at once, so its shell may have the terminal already.
  const auto earlier_action = std::signal(SIGTTOU, SIG_IGN);
  send_if_mouse(mouse_off);
  endwin();
  std::signal(SIGTTOU, earlier_action);
  curses_->crash_guard.reset();
  shown_ = view::Canvas();
}

void Terminal::enter() {
  // Refreshing after endwin is what makes ncurses set the terminal up again.
  leave();
  curses_->crash_guard.emplace(restoring_text(), curses_->original_modes);
  werase(stdscr);
  wrefresh(stdscr);
  send_if_mouse(mouse_on);
}

}  // namespace slidestop::terminal

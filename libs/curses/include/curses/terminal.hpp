#pragma once

#include <termios.h>

#include <memory>
#include <optional>
#include <vector>

#include "base/result.hpp"
#include "curses/decoder.hpp"
#include "view/canvas.hpp"
#include "view/display.hpp"

namespace slidestop::curses {

class CrashGuard;
class CursesScreen;

/// Takes up the user's character set, and says whether the terminal can show our symbols in it.
bool set_up_unicode();

/// The terminal on standard input and output, full-screen for as long as this lives. It is put
/// back as it was on every way out, a crash included. There can be only one.
class Terminal {
 public:
  /// Fails if the terminal cannot move its cursor. Handle SIGINT, SIGTERM, SIGTSTP and SIGWINCH
  /// first, or ncurses will, and its way loses the game.
  static Result<std::unique_ptr<Terminal>> open(bool ascii_only);

  Terminal(std::unique_ptr<CursesScreen> screen, const termios& original_modes, bool unicode);
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  /// It begins as a guess. If the terminal's answers change it, `read` asks for a repaint.
  const view::Display& display() const { return display_; }

  /// Asks the terminal for its size, and has the next frame sent whole.
  Size measure();

  /// ncurses sends only the cells that have changed.

  void show(const view::Canvas& canvas, std::optional<Point> caret);

  /// Without the mouse, the terminal lets its user select text.
  void use_mouse(bool wanted);

  /// The keys, pastes, clicks and repaints that have come. It never waits.
  std::vector<Event> read();

  /// When to call `read` even if nothing more has come.
  std::optional<controller::Milliseconds> next_wake() const { return flush_at_; }

  /// The window has been closed, or the link has dropped.
  bool has_gone() const { return is_hung_up_; }

  /// False while a shell has given the terminal to another job, or kept it.
  static bool is_in_foreground();

  /// Gives the terminal back, if we have it.
  void leave();

  /// Takes it again, whatever has been done to it.
  void enter();

 private:
  void send_queries();
  bool apply_reply(const Event& reply);
  void drain_replies();
  std::string receive(controller::Milliseconds max_wait);

  std::unique_ptr<CursesScreen> screen_;
  termios original_modes_;
  std::unique_ptr<CrashGuard> crash_guard_;
  view::Display display_;
  Decoder decoder_;
  std::optional<controller::Milliseconds> flush_at_;
  std::optional<controller::Milliseconds> queried_at_;  ///< Until the last answer has come.
  bool awaits_width_ = false;
  bool uses_mouse_ = false;
  bool has_been_clicked_ = false;
  bool is_hung_up_ = false;
};

}  // namespace slidestop::curses

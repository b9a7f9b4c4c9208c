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

/// Sets the locale's character set. Returns true if the terminal can show our Unicode symbols.
bool set_up_unicode();

/// Keeps the terminal on standard input and output in full-screen mode. The terminal is restored on
/// every exit, including a crash. Only one instance may exist.
class Terminal {
 public:
  /// Fails if the terminal cannot move its cursor. Install handlers for SIGINT, SIGTERM, SIGTSTP
  /// and SIGWINCH first; otherwise ncurses installs its own, which do not save the game.
  static Result<std::unique_ptr<Terminal>> open(bool ascii_only);

  Terminal(std::unique_ptr<CursesScreen> screen, const termios& original_modes, bool unicode);
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  /// Initially a guess. If the terminal's replies change it, `read` returns a repaint event.
  const view::Display& display() const { return display_; }

  /// Reads the terminal's size, and makes the next frame a full redraw.
  Size update_size();

  /// ncurses sends only the cells that have changed.

  void show(const view::Canvas& canvas, std::optional<Point> caret);

  /// With mouse reporting off, the user can select text.
  void use_mouse(bool wanted);

  /// Returns the pending keys, pastes, clicks and repaints. It never blocks.
  std::vector<TerminalEvent> read();

  /// When to call `read` even if no input has arrived.
  std::optional<controller::Milliseconds> next_wake() const { return flush_at_; }

  /// True once the terminal window has closed or the connection has dropped.
  bool is_hung_up() const { return is_hung_up_; }

  /// False while this process is a background job.
  static bool is_in_foreground();

  /// Restores the terminal, if it is in full-screen mode.
  void leave();

  /// Enters full-screen mode again, whatever state the terminal is in.
  void enter();

 private:
  void send_queries();
  bool apply_reply(const TerminalEvent& reply);
  void drain_replies();
  std::string receive(controller::Milliseconds max_wait);

  std::unique_ptr<CursesScreen> screen_;
  termios original_modes_;
  std::unique_ptr<CrashGuard> crash_guard_;
  view::Display display_;
  Decoder decoder_;
  std::optional<controller::Milliseconds> flush_at_;
  std::optional<controller::Milliseconds> queried_at_;  ///< Set until the last reply arrives.
  bool awaits_width_ = false;
  bool uses_mouse_ = false;
  bool has_been_clicked_ = false;
  bool is_hung_up_ = false;
};

}  // namespace slidestop::curses

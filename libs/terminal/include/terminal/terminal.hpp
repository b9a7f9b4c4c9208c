#pragma once

#include <memory>
#include <vector>

#include "rules/result.hpp"
#include "terminal/decoder.hpp"
#include "view/canvas.hpp"
#include "view/display.hpp"

namespace slidestop::terminal {

/// The terminal on standard input and output, full-screen for as long as this lives. It is put
/// back as it was on every way out, a crash included. There can be only one.
class Terminal {
 public:
  /// Fails if the terminal cannot move its cursor. Handle SIGINT, SIGTERM, SIGTSTP and SIGWINCH
  /// first, or ncurses will, and its way loses the game.
  static Result<std::unique_ptr<Terminal>> open();

  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal();

  const view::Display& display() const { return display_; }

  /// Asks the terminal for its size, and makes the next frame that size.
  controller::Size measure();

  /// Sends only the cells that have changed.
  void show(const view::Canvas& canvas);

  /// Everything that has been typed, without waiting. Call it before each wait on standard input,
  /// because ncurses holds bytes back where poll cannot see them.
  std::vector<Input> read();

  /// False while a shell has given the terminal to another job, or kept it.
  static bool is_in_foreground();

  /// Gives the terminal back, if we have it.
  void leave();

  /// Takes it again, whatever has been done to it, and has the next frame sent whole.
  void enter();

 private:
  struct Curses;
  explicit Terminal(std::unique_ptr<Curses> curses);

  std::unique_ptr<Curses> curses_;
  view::Display display_;
  view::Canvas shown_;
  Decoder decoder_;
};

}  // namespace slidestop::terminal

#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/result.hpp"
#include "view/canvas.hpp"

// ncurses' own types, so that its macros stay out of this header.
struct screen;
struct _win_st;  // NOLINT(readability-identifier-naming)

namespace slidestop::curses {

// Synchronised output: between these, the terminal keeps showing the previous frame.
inline constexpr std::string_view begin_frame = "\x1b[?2026h";
inline constexpr std::string_view end_frame = "\x1b[?2026l";

/// An ncurses screen. Canvases are drawn with `wrefresh`, and bytes are read with `wgetch`.
class CursesScreen {
 public:
  /// `name` is a terminfo name. Fails if that terminal is unknown, or cannot move its cursor.
  static Result<std::unique_ptr<CursesScreen>> open(const char* name, std::FILE* output,
                                                    std::FILE* input);

  CursesScreen(screen* opened, int output);
  CursesScreen(const CursesScreen&) = delete;
  CursesScreen& operator=(const CursesScreen&) = delete;
  ~CursesScreen();

  /// Switches the terminal into and out of full-screen mode.
  void enter();
  void leave();
  bool is_entered() const;

  Size size() const;
  void resize(Size size);
  /// Makes the next frame a full redraw, in case another program has written to the terminal.
  void invalidate();

  /// The terminal's cursor is shown only if there is a caret.
  void show(const view::Canvas& canvas, std::optional<Point> caret);

  /// Returns the pending input, up to a size limit. It never blocks.
  std::string read_bytes();

  /// Sends a sequence that has no terminfo capability. Non-ANSI terminals would print it, so they
  /// are skipped.
  void send_if_ansi(std::string_view sequence) const;

 private:
  void send(std::string_view bytes) const;

  screen* screen_;
  _win_st* input_pad_;  ///< Unlike a window, a pad is not refreshed by reading from it.
  int output_;
  int highest_pair_ = 0;
  view::Canvas shown_;
  std::optional<Point> shown_caret_;
  std::vector<int> disputed_rows_;  ///< The rows of `shown_` that have glyphs of disputed width.
};

}  // namespace slidestop::curses

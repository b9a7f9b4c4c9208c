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

// Between these a terminal keeps showing the last frame, so none is ever seen half drawn.
inline constexpr std::string_view begin_frame = "\x1b[?2026h";
inline constexpr std::string_view end_frame = "\x1b[?2026l";

/// An ncurses screen: canvases go out through its refresh, and bytes come in through `wgetch`.
class CursesScreen {
 public:
  /// For the terminal of that terminfo name. Fails if it is unknown, or cannot move its cursor.
  static Result<std::unique_ptr<CursesScreen>> open(const char* name, std::FILE* output,
                                                    std::FILE* input);

  CursesScreen(screen* opened, int output);
  CursesScreen(const CursesScreen&) = delete;
  CursesScreen& operator=(const CursesScreen&) = delete;
  ~CursesScreen();

  /// Switches the terminal to the full screen, and back.
  void enter();
  void leave();
  bool is_entered() const;

  Size size() const;
  void resize(Size size);
  /// Something else may have written to the terminal, so the next frame is sent whole.
  void invalidate();

  /// The terminal's cursor is shown only if there is a caret.
  void show(const view::Canvas& canvas, std::optional<Point> caret);

  /// What has been typed, or the start of it if that is long. It never waits.
  std::string read_bytes();

  /// For a sequence that terminfo has no name for. Only an ANSI terminal gets it, since others
  /// would print it.
  void send_if_ansi(std::string_view sequence) const;

 private:
  void send(std::string_view bytes) const;

  screen* screen_;
  _win_st* input_pad_;  ///< Unlike a window, a pad is not refreshed by reading from it.
  int output_;
  view::Canvas shown_;
  std::optional<Point> shown_caret_;
  std::vector<int> disputed_rows_;  ///< Of the canvas that is shown.
};

}  // namespace slidestop::curses

#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "controller/model.hpp"
#include "view/canvas.hpp"
#include "view/theme.hpp"

namespace slidestop::view {

enum class Align : std::uint8_t { left, centre, right };

/// What every drawing function needs.
struct Painter {
  Canvas& canvas;
  const controller::Model& model;
  Palette palette;
  bool unicode = true;

  /// Whether pictures can be made of coloured half blocks.
  bool has_pixels() const { return unicode && palette.has_shades; }

  /// Between the title bar and the two lines at the bottom.
  Rect body() const { return {0, 1, canvas.area().width, canvas.area().height - 3}; }

  /// One line, cut short if it does not fit. Returns where it went.
  Rect line(Rect rect, std::string_view text, Style style, Align align = Align::left) const;

  /// Clears a framed window in the middle of the screen, and returns its inside of that size.
  Rect window(std::string_view title, int width, int height) const;

  /// Clears `room` and puts a window at its top, for a question that must not hide the board.
  Rect window_in(Rect room, std::string_view title, int height) const;

  void draw_frame(std::string_view title, Rect frame) const;
  void title_bar(std::string_view left, std::string_view right) const;
  void progress_bar(Rect rect, double done) const;
  Style style_of(controller::Tone tone) const;
};

/// Fills a rectangle with text from the top down. What does not fit is left out.
class Flow {
 public:
  Flow(const Painter& painter, Rect rect) : painter_(painter), rest_(rect) {}

  void say(std::string_view text, Style style = {}, Align align = Align::left);

  /// An empty row, unless nothing has been said since the last one.
  void gap();

  /// The next rows, or as many as are left.
  Rect take(int rows);
  Rect rest() const { return rest_; }

 private:
  const Painter& painter_;
  Rect rest_;
  bool after_gap_ = true;
};

int rows_needed(std::string_view text, int columns);

/// As much of the end of a text as fits.
std::string_view ending_of(std::string_view text, int columns);

/// "58%". Only a certainty is shown as 0% or 100%.
std::string percent(double chance);

}  // namespace slidestop::view

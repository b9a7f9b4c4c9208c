#pragma once

#include "layout.hpp"
#include "view/picture.hpp"

namespace slidestop::slide5::ui {

/// A hand of chips, four by four, in a bottom corner: the first player's on the left.
class Tray {
 public:
  Tray(const view::Brush& brush, const Layout& layout, Side side);

  /// The size of its chips in pixels, or 0 if it is so small that they are glyphs.
  int diameter() const { return diameter_; }

  /// The middle of the place for chip number `index`. They fill up from the outer bottom corner.
  BoardPoint chip_centre(int index) const;

  /// The tray in ordinary pixels, and its chips in fine ones unless they are glyphs.
  void paint(view::Picture& background, view::Picture& quadrants, const BoardModel& model) const;

  /// Whatever of it is text.
  void write(const BoardModel& model) const;

 private:
  const view::Brush& brush_;
  const Layout& layout_;
  Side side_;
  int diameter_ = 0;
  int pitch_ = 2;
  Rect box_;  ///< In pixels.
};

}  // namespace slidestop::slide5::ui

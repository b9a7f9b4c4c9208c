#pragma once

#include <vector>

#include "view/canvas.hpp"

namespace slidestop::view {

/// Pixel art with square pixels, two to a cell, one above the other. Drawing is clipped to the
/// picture. Use a picture only if `Brush::has_pixels`.
class Picture {
 public:
  Picture() = default;
  Picture(int width, int height, Ink ink = inherited_ink);

  /// A picture that covers `cells`.
  explicit Picture(Size cells, Ink ink = inherited_ink)
      : Picture(cells.columns, 2 * cells.rows, ink) {}

  int width() const { return width_; }
  int height() const { return height_; }
  int rows() const { return (height_ + 1) / 2; }
  bool empty() const { return inks_.empty(); }
  Rect area() const { return {0, 0, width_, height_}; }

  Ink at(int x, int y) const { return has(x, y) ? inks_[y * width_ + x] : inherited_ink; }
  void set(int x, int y, Ink ink) {
    if (has(x, y)) inks_[y * width_ + x] = ink;
  }
  /// Mixes in `share` (0 to 1) of a true colour. A transparent pixel takes the ink only from a half
  /// up.
  void mix(int x, int y, Ink ink, double share);
  void fill(Rect rect, Ink ink);
  void line(int from_x, int from_y, int to_x, int to_y, Ink ink);

  /// Fills the pixels whose centres lie in the circle. The first pixel's centre is at (0.5, 0.5).
  void disc(double x, double y, double radius, Ink ink);

  /// Draws `other` over this picture, skipping its transparent pixels.
  void stamp(const Picture& other, int x, int y);

  Picture scaled(int times) const;
  /// Like `scaled`, but a staircase of single pixels becomes a slope.
  Picture scaled_smoothly(int times) const;
  Picture mirrored() const;
  /// With the corner of each step in a slanting edge softened. Needs true colours.
  Picture smoothed() const;
  Picture silhouette(Ink ink) const;
  Picture with_ink(Ink old_ink, Ink new_ink) const;

  /// Paints with the upper left corner in that cell. Write any overlaid text afterwards.
  void paint(Canvas& canvas, int column, int row) const;

 private:
  bool has(int x, int y) const { return x >= 0 && x < width_ && y >= 0 && y < height_; }

  int width_ = 0;
  int height_ = 0;
  std::vector<Ink> inks_;
};

}  // namespace slidestop::view

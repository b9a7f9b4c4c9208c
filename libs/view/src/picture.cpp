#include "view/picture.hpp"

#include <algorithm>
#include <cmath>

namespace slidestop::view {
namespace {

// Fills a triangle in the corner of the square that `corner` points to.
void fill_corner(Picture& picture, Rect square, Point corner, Ink ink) {
  const int x = corner.x > 0 ? square.right() - 1 : square.x;
  const int y = corner.y > 0 ? square.bottom() - 1 : square.y;
  const int side = (square.width + 1) / 2;
  for (int down = 0; down < side; ++down) {
    for (int across = 0; across + down < side; ++across)
      picture.set(x - corner.x * across, y - corner.y * down, ink);
  }
}

}  // namespace

Picture::Picture(int width, int height, Ink ink)
    : width_(std::max(0, width)),
      height_(std::max(0, height)),
      inks_(static_cast<std::size_t>(width_) * height_, ink) {}

void Picture::mix(int x, int y, Ink ink, double share) {
  const Ink old = at(x, y);
  if (old != inherited_ink) return set(x, y, blend(old, ink, share));
  if (share >= 0.5) set(x, y, ink);
}

void Picture::fill(Rect rect, Ink ink) {
  rect = rect.within(area());
  if (rect.width == 0) return;
  for (int y = rect.y; y < rect.bottom(); ++y) {
    std::fill_n(&inks_[y * width_ + rect.x], rect.width, ink);
  }
}

void Picture::line(int from_x, int from_y, int to_x, int to_y, Ink ink) {
  const int steps = std::max({1, std::abs(to_x - from_x), std::abs(to_y - from_y)});
  for (int step = 0; step <= steps; ++step) {
    const auto along = [&](int from, int to) {
      return from + static_cast<int>(std::lround(1.0 * (to - from) * step / steps));
    };
    set(along(from_x, to_x), along(from_y, to_y), ink);
  }
}

void Picture::disc(double x, double y, double radius, Ink ink) {
  for (int row = static_cast<int>(y - radius) - 1; row <= y + radius; ++row) {
    const double down = row + 0.5 - y;
    if (std::abs(down) > radius) continue;
    const double reach = std::sqrt(radius * radius - down * down);
    const int left = static_cast<int>(std::ceil(x - reach - 0.5));
    fill({left, row, static_cast<int>(std::floor(x + reach - 0.5)) - left + 1, 1}, ink);
  }
}

void Picture::stamp(const Picture& other, int x, int y) {
  for (int row = 0; row < other.height_; ++row) {
    for (int column = 0; column < other.width_; ++column) {
      const Ink ink = other.at(column, row);
      if (ink != inherited_ink) set(x + column, y + row, ink);
    }
  }
}

Picture Picture::scaled(int times) const {
  Picture larger(width_ * times, height_ * times);
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x) larger.fill({x * times, y * times, times, times}, at(x, y));
  }
  return larger;
}

// The rule for a corner is that of Eric Johnston's EPX scaler.
Picture Picture::scaled_smoothly(int times) const {
  Picture larger = scaled(times);
  if (times == 1) return larger;
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x) {
      for (const Point corner : {Point{-1, -1}, Point{1, -1}, Point{-1, 1}, Point{1, 1}}) {
        const Ink beside = at(x + corner.x, y);
        const bool is_slope = beside == at(x, y + corner.y) && beside != at(x - corner.x, y) &&
                              beside != at(x, y - corner.y);
        if (is_slope) fill_corner(larger, {x * times, y * times, times, times}, corner, beside);
      }
    }
  }
  return larger;
}

Picture Picture::mirrored() const {
  Picture turned(width_, height_);
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x) turned.set(width_ - 1 - x, y, at(x, y));
  }
  return turned;
}

Picture Picture::smoothed() const {
  Picture smooth = *this;
  for (int y = 0; y < height_; ++y) {
    for (int x = 0; x < width_; ++x) {
      const Ink own = at(x, y);
      for (const Ink beside : {at(x - 1, y), at(x + 1, y)}) {
        if (beside == own || beside == inherited_ink || own == inherited_ink) continue;
        if (beside == at(x, y - 1) || beside == at(x, y + 1)) smooth.mix(x, y, beside, 0.18);
      }
    }
  }
  return smooth;
}

Picture Picture::silhouette(Ink ink) const {
  Picture shape = *this;
  for (Ink& pixel : shape.inks_) {
    if (pixel != inherited_ink) pixel = ink;
  }
  return shape;
}

Picture Picture::with_ink(Ink old_ink, Ink new_ink) const {
  Picture changed = *this;
  std::ranges::replace(changed.inks_, old_ink, new_ink);
  return changed;
}

void Picture::paint(Canvas& canvas, int column, int row) const {
  for (int y = 0; y < height_; y += 2) {
    for (int x = 0; x < width_; ++x) {
      canvas.put_halves(column + x, row + y / 2, at(x, y), at(x, y + 1));
    }
  }
}

}  // namespace slidestop::view

#include "view/ink.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace slidestop::view {
namespace {

/// Red, green and blue, each from 0 to 255.
using Levels = std::array<int, 3>;

// Of the 256 colours, the fixed ones are a 6 x 6 x 6 colour cube, and then 24 greys.
constexpr std::array<int, 6> cube_levels{0, 95, 135, 175, 215, 255};
constexpr Ink first_grey = 232;

Levels levels_of(Ink ink) {
  if (is_true_color(ink)) return {ink >> 16 & 0xff, ink >> 8 & 0xff, ink & 0xff};
  if (ink >= first_grey) {
    const int grey = 8 + 10 * (ink - first_grey);
    return {grey, grey, grey};
  }
  const int index = ink - black;
  return {cube_levels[index / 36], cube_levels[index / 6 % 6], cube_levels[index % 6]};
}

int packed(const Levels& levels) { return levels[0] << 16 | levels[1] << 8 | levels[2]; }

double luminance(Ink ink) {
  static const auto linear = [] {
    std::array<double, 256> table{};
    for (int level = 0; level < 256; ++level) {
      const double share = level / 255.0;
      table[level] = share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
    }
    return table;
  }();
  const Levels levels = levels_of(ink);
  return 0.2126 * linear[levels[0]] + 0.7152 * linear[levels[1]] + 0.0722 * linear[levels[2]];
}

double distance(const Levels& one, const Levels& other) {
  return std::hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]);
}

Ink nearest_of_256(const Levels& levels) {
  int index = 0;
  for (const int level : levels) {
    int step = 0;
    while (step < 5 && 2 * level > cube_levels[step] + cube_levels[step + 1]) ++step;
    index = 6 * index + step;
  }
  const Ink in_cube = black + index;
  const Ink grey = first_grey + std::clamp((levels[0] + levels[1] + levels[2] - 9) / 30, 0, 23);
  return distance(levels, levels_of(grey)) < distance(levels, levels_of(in_cube)) ? grey : in_cube;
}

}  // namespace

int color_of(Ink ink) { return packed(levels_of(ink)); }

double contrast(Ink one, Ink other) {
  const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return std::max(ratio, 1 / ratio);
}

Ink blend(Ink one, Ink other, double share) {
  const auto weight = static_cast<int>(256 * std::clamp(share, 0.0, 1.0));
  Levels mixture = levels_of(one);
  const Levels added = levels_of(other);
  for (int part = 0; part < 3; ++part) {
    mixture[part] = (mixture[part] * (256 - weight) + added[part] * weight + 128) / 256;
  }
  return is_true_color(one) || is_true_color(other) ? rgb(packed(mixture))
                                                    : nearest_of_256(mixture);
}

Ink legible(Ink ink, Ink paper) {
  if (!is_fixed(ink) || !is_fixed(paper) || contrast(ink, paper) >= min_contrast) return ink;
  const Ink extreme = contrast(white, paper) > contrast(black, paper) ? white : black;
  for (int eighths = 1; eighths < 8; ++eighths) {
    const Ink nearer = blend(ink, extreme, eighths / 8.0);
    if (contrast(nearer, paper) >= min_contrast) return nearer;
  }
  return extreme;
}

}  // namespace slidestop::view

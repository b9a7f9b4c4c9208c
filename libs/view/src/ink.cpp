#include "view/ink.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace slidestop::view {
namespace {

using Rgb = std::array<double, 3>;

// The fixed inks are a 6 x 6 x 6 colour cube, and then 24 greys.
constexpr std::array<double, 6> cube_levels{0, 95, 135, 175, 215, 255};
constexpr Ink first_grey = 232;

Rgb rgb_of(Ink ink) {
  if (ink >= first_grey) {
    const double grey = 8 + 10 * (ink - first_grey);
    return {grey, grey, grey};
  }
  const int index = ink - black;
  return {cube_levels[index / 36], cube_levels[index / 6 % 6], cube_levels[index % 6]};
}

double linear(double level) {
  level /= 255;
  return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
}

double luminance(Ink ink) {
  static const auto table = [] {
    std::array<double, 6> lights{};
    std::ranges::transform(cube_levels, lights.begin(), linear);
    std::array<double, 256> all{};
    for (int index = 0; black + index < first_grey; ++index) {
      all[black + index] =
          0.2126 * lights[index / 36] + 0.7152 * lights[index / 6 % 6] + 0.0722 * lights[index % 6];
    }
    for (Ink grey = first_grey; grey < 256; ++grey) all[grey] = linear(rgb_of(grey)[0]);
    return all;
  }();
  return table[ink];
}

double distance(const Rgb& one, const Rgb& other) {
  return std::hypot(one[0] - other[0], one[1] - other[1], one[2] - other[2]);
}

Ink nearest_ink(const Rgb& rgb) {
  int index = 0;
  for (const double level : rgb) {
    int step = 0;
    while (step < 5 && 2 * level > cube_levels[step] + cube_levels[step + 1]) ++step;
    index = 6 * index + step;
  }
  const auto in_cube = static_cast<Ink>(black + index);
  const long grey_step = std::lround(((rgb[0] + rgb[1] + rgb[2]) / 3 - 8) / 10);
  const auto grey = static_cast<Ink>(first_grey + std::clamp(grey_step, 0L, 23L));
  return distance(rgb, rgb_of(grey)) < distance(rgb, rgb_of(in_cube)) ? grey : in_cube;
}

}  // namespace

double contrast(Ink one, Ink other) {
  const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return std::max(ratio, 1 / ratio);
}

Ink blend(Ink one, Ink other, double share) {
  Rgb mixture = rgb_of(one);
  const Rgb added = rgb_of(other);
  for (int part = 0; part < 3; ++part) mixture[part] += (added[part] - mixture[part]) * share;
  return nearest_ink(mixture);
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

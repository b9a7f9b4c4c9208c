#include "scenery.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "base/random.hpp"
#include "figures.hpp"

namespace slidestop::cantstop::ui {
namespace {

using view::ArtPalette;
using view::Picture;

/// Deterministic noise between -1 and 1: a zigzag that changes direction every `step` pixels.
double noise(int along, int step, int seed) {
  const auto at_turn = [seed](int turn) {
    const double size = 0.3 + 0.1 * static_cast<double>(Random(seed, turn).below(8));
    return turn % 2 == 0 ? size : -size;
  };
  return std::lerp(at_turn(along / step), at_turn(along / step + 1), 1.0 * (along % step) / step);
}

int rounded(double value) { return static_cast<int>(std::lround(value)); }

/// One colour for each row of cells, so that the sky is drawn with spaces.
void paint_sky(Picture& picture, const ArtPalette& art, int horizon) {
  for (int y = 0; y < picture.height(); y += 2) {
    picture.fill({0, y, picture.width(), 2}, art.sky_at(1.1 * y / std::max(1, horizon)));
  }
}

/// Paints pixel column `x` from `top` down. In true colour, the first pixel is partly covered.
template <typename InkAt>
void paint_slope(Picture& picture, const ArtPalette& art, int x, double top, const InkAt& ink_at) {
  const int whole = art.is_smooth ? static_cast<int>(std::ceil(top)) : rounded(top);
  if (art.is_smooth && whole > 0 && whole <= picture.height())
    picture.mix(x, whole - 1, ink_at(whole - 1), whole - top);
  for (int y = std::max(0, whole); y < picture.height(); ++y) picture.set(x, y, ink_at(y));
}

void paint_sun_or_moon(Picture& picture, const ArtPalette& art, int horizon) {
  const int width = picture.width();
  // A circle is roundest with its centre in the middle of a pixel.
  const double radius = 2.5 + std::floor(width / 40.0);
  const double x = std::floor(width * 0.84) + 0.5;
  const double y = std::floor(std::max(radius + 4, horizon * 0.34)) + 0.5;
  if (art.is_night) {
    const Picture moon =
        named_sprite(width < 100 ? "moon-small" : "moon-large").picture({.body = art.moon});
    picture.stamp(moon, rounded(x) - moon.width() / 2, rounded(y) - moon.height() / 2);
    return;
  }
  picture.disc(x, y, radius, art.moon);
  const Picture cloud = named_sprite("cloud").picture({art.star}).scaled(1 + width / 120);
  picture.stamp(cloud, width / 30, horizon * 3 / 10);
  if (width > 60) picture.stamp(cloud.mirrored(), width * 5 / 6, horizon * 9 / 20);
}

void paint_far_hills(Picture& picture, const ArtPalette& art, int horizon) {
  const int step = std::max(3, picture.width() / 14);
  for (int x = 0; x < picture.width(); ++x) {
    const double top = horizon - step * (0.5 - 0.5 * noise(x, 2 * step, 1));
    paint_slope(picture, art, x, top, [&](int) { return art.far_hills; });
  }
}

void paint_rock(Picture& picture, const ArtPalette& art, const Peak& peak) {
  const int step = std::max(2, peak.width / 26);
  const double rough = art.is_minimal ? 0 : step * 0.5;
  const int snow_line = peak.summit + (peak.ground - peak.summit) * 3 / 10;
  std::vector<int> divide;
  divide.reserve(picture.height());
  std::vector<view::Ink> sunny(picture.height(), art.rock.body);
  for (int y = 0; y < picture.height() && art.is_smooth; ++y) {
    sunny[y] = view::blend(art.rock.light, art.rock.shade, 0.9 * (y - y % 2) / peak.ground);
  }
  for (int y = 0; y < picture.height(); ++y) {
    const double sway = rough * std::min(1.5, (y - peak.summit) / 12.0);
    divide.push_back((peak.width - 1) / 2 + rounded(noise(y, 2 * step, 2) * sway));
  }
  for (int x = 0; x < peak.width; ++x) {
    const double top = peak.ridge(x) + noise(x, 2 * step, 3) * rough * 0.6;
    const bool has_snow = !art.is_minimal && peak.ridge(x) < snow_line;
    const int snow_end = !has_snow ? 0 : snow_line + rounded(noise(x, step, 4) * step * 1.2);
    paint_slope(picture, art, x, top, [&](int y) {
      if (y < snow_end) return x <= divide[y] ? art.snow.light : art.snow.shade;
      return x <= divide[y] ? sunny[y] : art.rock.shade;
    });
  }
}

}  // namespace

double Peak::ridge(int x) const {
  const double from_middle = std::abs(2 * x + 1 - width) / std::max(1.0, 1.0 * width);
  return std::lerp(summit, shoulder, from_middle);
}

Picture backdrop_picture(const ArtPalette& art, Size cells, const Peak& peak) {
  Picture picture(cells);
  const int horizon = std::min(peak.shoulder, peak.ground);
  paint_sky(picture, art, horizon);
  if (!art.is_minimal) {
    if (cells.columns >= 30 && peak.has_sun_or_moon) paint_sun_or_moon(picture, art, horizon);
    paint_far_hills(picture, art, horizon);
  }
  paint_rock(picture, art, peak);
  picture.fill({0, peak.ground, picture.width(), picture.height()}, art.grass.body);
  if (picture.height() - peak.ground > 2) {
    picture.fill({0, peak.ground, picture.width(), 1}, art.grass.light);
  }
  return picture;
}

void add_fireworks(Picture& picture, const Peak& peak, const view::Ramp& ramp, view::Ink spark,
                   double progress) {
  struct Rocket {
    double x;  ///< `x` and `y` are fractions of the picture's width and the sky's height.
    double y;
    double size;
  };
  constexpr std::array<Rocket, 4> rockets{
      {{0.2, 0.22, 0.12}, {0.74, 0.17, 0.09}, {0.07, 0.55, 0.06}, {0.92, 0.52, 0.07}}};
  constexpr int rays = 12;
  double delay = 0;
  for (const Rocket& rocket : rockets) {
    const double radius = std::clamp((progress - delay) * 2.5, 0.0, 1.0) * rocket.size *
                          std::min(peak.width, 3 * peak.ground / 2);
    delay += 0.2;
    for (int ray = 0; ray < rays && radius > 0; ++ray) {
      const double angle = 2 * std::numbers::pi * ray / rays;
      const auto x = [&](double share) {
        return rounded(rocket.x * peak.width + std::cos(angle) * radius * share);
      };
      const auto y = [&](double share) {
        return rounded(rocket.y * peak.shoulder + std::sin(angle) * radius * share);
      };
      if (radius > 4)
        picture.line(x(0.5), y(0.5), x(0.75), y(0.75), ray % 2 == 0 ? ramp.body : ramp.light);
      picture.set(x(1), y(1), radius > 4 ? spark : ramp.body);
    }
  }
}

}  // namespace slidestop::cantstop::ui

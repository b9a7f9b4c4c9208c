#include "scenery.hpp"

#include <cmath>
#include <numbers>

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

void paint_sky(Picture& picture, const ArtPalette& art, int horizon) {
  const int bands = static_cast<int>(art.sky.size());
  for (int band = 0; band < bands; ++band) {
    // Bands begin on whole rows of cells, and get thinner towards the horizon.
    const int top = rounded(horizon * std::sqrt(1.0 * band / bands) / 2) * 2;
    picture.fill({0, top, picture.width(), picture.height()}, art.sky[band]);
    if (band > 0 && picture.width() > 60)
      picture.fill({0, top - 2, picture.width(), 1}, art.sky[band]);
  }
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
    const int top = horizon - step / 2 + rounded(noise(x, step, 1) * step * 0.6);
    picture.fill({x, top, 1, picture.height()}, art.far_hills);
  }
}

void paint_rock(Picture& picture, const ArtPalette& art, const Peak& peak) {
  const int step = std::max(2, peak.width / 26);
  const double rough = art.is_minimal ? 0 : step * 0.5;
  const int snow_line = peak.summit + (peak.ground - peak.summit) * 3 / 10;
  std::vector<int> divide;
  divide.reserve(picture.height());
  for (int y = 0; y < picture.height(); ++y) {
    const double sway = rough * std::min(1.5, (y - peak.summit) / 12.0);
    divide.push_back((peak.width - 1) / 2 + rounded(noise(y, 2 * step, 2) * sway));
  }
  for (int x = 0; x < peak.width; ++x) {
    const int top = std::max(0, peak.ridge(x) + rounded(noise(x, step, 3) * rough));
    const int snow_end = art.is_minimal ? 0 : snow_line + rounded(noise(x, step, 4) * step * 1.2);
    for (int y = top; y < std::min(peak.ground, picture.height()); ++y) {
      const view::Ramp& ramp = y < snow_end ? art.snow : art.rock;
      const view::Ink sunny = y <= top + step / 3 || y < snow_end ? ramp.light : ramp.body;
      picture.set(x, y, x <= divide[y] ? sunny : ramp.shade);
    }
  }
}

}  // namespace

int Peak::ridge(int x) const {
  const double from_middle = std::abs(2 * x + 1 - width) / std::max(1.0, 1.0 * width);
  return rounded(std::lerp(summit, shoulder, from_middle));
}

Picture backdrop_picture(const ArtPalette& art, Size cells, const Peak& peak) {
  Picture picture(cells);
  const int horizon = std::min(peak.shoulder, peak.ground);
  paint_sky(picture, art, horizon);
  if (!art.is_minimal) {
    if (cells.columns >= 30) paint_sun_or_moon(picture, art, horizon);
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
    const double radius = std::clamp((progress - delay) * 2.5, 0.0, 1.0) * rocket.size * peak.width;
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

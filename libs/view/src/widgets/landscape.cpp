#include "widgets/landscape.hpp"

#include <cmath>

#include "view/picture.hpp"
#include "view/stars.hpp"

namespace slidestop::view {
namespace {

void paint_clouds(Picture& picture, const ArtPalette& art) {
  const double size = std::max(2.0, picture.height() / 20.0);
  for (int cloud = 0; cloud < 4; ++cloud) {
    const double x = picture.width() * (0.07 + 0.29 * cloud);
    const double y = picture.height() * (0.2 + 0.13 * (cloud * 2 % 3));
    picture.disc(x, y - size / 2, size * 1.5, art.star);
    picture.disc(x - size * 1.8, y, size, art.star);
    picture.disc(x + size * 1.8, y, size, art.star);
  }
}

/// A triangle wave between 0 and 1, with a period of 1.
double zigzag(double along) { return 2 * std::abs(along - std::round(along)); }

void paint_hills(Picture& picture, int horizon, Ink ink) {
  const double size = std::max(6.0, horizon / 5.0);
  for (int x = 0; x < picture.width(); ++x) {
    const double along = x / size;
    const auto height =
        static_cast<int>(size * (0.7 * zigzag(along / 3.1) + 0.5 * zigzag(along / 7.3 + 0.3)));
    picture.fill({x, horizon - height, 1, height}, ink);
  }
}

}  // namespace

unsigned pseudo_random(int seed) {
  auto bits = static_cast<unsigned>(seed + 1) * 0x9e3779b1U;
  bits = (bits ^ (bits >> 15)) * 0x85ebca6bU;
  return bits ^ (bits >> 13);
}

void draw_landscape(const Brush& brush, Rect rect, int rows_of_grass, Rect heading) {
  if (!brush.has_pixels() || rect.height < 1) return;
  const ArtPalette& art = brush.palette.art;
  Picture picture(rect.size(), art.sky[0]);
  const int horizon = picture.height() - 2 * rows_of_grass;
  // One colour for each row of cells, so that the sky is drawn with spaces.
  for (int y = 0; y < horizon; y += 2) {
    picture.fill({0, y, picture.width(), 2}, art.sky_at(1.15 * y / horizon));
  }
  if (!art.is_minimal && !art.is_night) paint_clouds(picture, art);
  paint_hills(picture, horizon, art.is_night && !art.is_minimal ? art.rock.shade : art.far_hills);
  picture.fill({0, horizon, picture.width(), picture.height()}, art.grass.shade);
  picture.fill({0, horizon, picture.width(), 2}, art.grass.body);
  picture.paint(brush.canvas, rect.x, rect.y);
  draw_stars(brush, rect, [&](Point cell) {
    return 4 * cell.y < horizon && !heading.contains(rect.x + cell.x, rect.y + cell.y);
  });
}

}  // namespace slidestop::view

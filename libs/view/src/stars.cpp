#include "view/stars.hpp"

#include "base/random.hpp"

namespace slidestop::view {

// Stars are characters, since a pixel is too coarse for one.
void draw_stars(const Brush& brush, Rect area, const std::function<bool(Point)>& is_sky) {
  const ArtPalette& art = brush.palette.art;
  if (!art.is_night || art.is_minimal) return;
  Random random(7, 0);
  for (int star = 0; star < area.width * area.height / 30; ++star) {
    const int x = static_cast<int>(random.below(area.width));
    const int y = static_cast<int>(random.below(area.height));
    if (!is_sky({x, y})) continue;
    brush.canvas.put(area.x + x, area.y + y, star % 7 == 0 ? U'+' : U'·', {art.star});
  }
}

}  // namespace slidestop::view

#include "widgets/portraits.hpp"

#include <cmath>
#include <numbers>

#include "widgets/expressions.hpp"

namespace slidestop::view {

void paint_at_bottom(const Brush& brush, Rect rect, const Picture& face) {
  const Picture large = face.scaled_smoothly(face_scale(brush, rect.size()));
  large.paint(brush.canvas, rect.centred(large.width(), 0).x, rect.bottom() - large.rows());
}

void write_ascii_art(const Brush& brush, Rect rect, const std::vector<std::string>& art,
                     Style style) {
  const int rows = static_cast<int>(art.size());
  const Rect place = rect.cut_bottom(rows).centred(portrait_size.columns, rows);
  for (int row = 0; row < rows; ++row) brush.line(place.row(row), art[row], style);
}

int face_scale(const Brush& brush, Size available) {
  if (!brush.has_pixels()) return 1;
  return std::max(
      1, std::min(available.columns / portrait_size.columns, available.rows / portrait_size.rows));
}

void draw_face(const Brush& brush, Rect rect, std::string_view name, Style style, app::Face face) {
  if (brush.has_pixels()) {
    paint_at_bottom(brush, rect, picture_with_face(portrait(name), face));
  } else {
    write_ascii_art(brush, rect, ascii_art_with_face(portrait(name), face), style);
  }
}

void draw_silhouette(const Brush& brush, Rect rect, std::string_view name) {
  const ArtPalette& art = brush.palette.art;
  if (brush.has_pixels()) {
    paint_at_bottom(brush, rect,
                    portrait(name).picture().silhouette(
                        art.is_night && !art.is_minimal ? art.far_hills : art.ghost.shade));
  } else {
    const Rect outline = rect.cut_bottom(5).centred(9, 5);
    brush.box(outline, brush.palette.line);
    brush.line(outline.row(2), "?", brush.palette.faint, Align::centre);
  }
}

void draw_rays(const Brush& brush, Rect rect) {
  constexpr int rays = 16;
  if (!brush.has_pixels() || brush.palette.art.is_minimal) return;
  Picture picture(rect.size());
  for (int y = 0; y < picture.height(); ++y) {
    for (int x = 0; x < picture.width(); ++x) {
      const double angle = std::atan2(2 * y + 1 - picture.height(), 2 * x + 1 - picture.width());
      const auto ray = std::lround((angle / std::numbers::pi + 1) * rays / 2);
      picture.set(x, y, brush.palette.art.sky[ray % 2 == 0 ? 2 : 3]);
    }
  }
  picture.paint(brush.canvas, rect.x, rect.y);
}

}  // namespace slidestop::view

#include "widgets/prizes.hpp"

#include <fmt/format.h>

#include <cmath>

#include "rules/seat.hpp"
#include "view/sprite.hpp"
#include "widgets/portraits.hpp"
#include "widgets/shared_sprites.hpp"

namespace slidestop::assets {
std::string_view badges();
}  // namespace slidestop::assets

namespace slidestop::view {
namespace {

const Ramp& metal_of(const ArtPalette& art, session::Medal medal) {
  if (medal == session::Medal::gold) return art.gold;
  return medal == session::Medal::silver ? art.snow : art.wood;
}

}  // namespace

void draw_prize(const Brush& brush, Rect rect, std::optional<session::Medal> medal, double filled) {
  const Palette& palette = brush.palette;
  const std::string_view name = medal ? "medal" : "star";
  if (!brush.has_pixels()) {
    const Sprite sprite =
        shared_sprite(filled < 1 ? fmt::format("{}-missed", name) : std::string(name));
    return write_ascii_art(brush, rect, {sprite.ascii_art().begin(), sprite.ascii_art().end()},
                           filled < 1 ? palette.faint : palette.key);
  }
  const Picture won =
      shared_sprite(name).picture(metal_of(palette.art, medal.value_or(session::Medal::gold)));
  Picture shown = shared_sprite(fmt::format("{}-missed", name)).picture(palette.art.ghost);
  const auto rows = static_cast<int>(std::lround(filled * won.height()));
  for (int y = won.height() - rows; y < won.height(); ++y) {
    for (int x = 0; x < won.width(); ++x) shown.set(x, y, won.at(x, y));
  }
  paint_at_bottom(brush, rect, shown);
}

void draw_badge(const Brush& brush, Rect rect, std::string_view picture, bool is_earned) {
  const Palette& palette = brush.palette;
  const Sprite icon = find_sprite(assets::badges(), picture);
  if (!brush.has_pixels()) {
    const Rect frame = rect.centred(portrait_size.columns - 1, 5);
    brush.box(frame, is_earned ? palette.key : palette.line);
    for (int row = 0; row < std::ssize(icon.ascii_art()); ++row) {
      brush.line(frame.inset(2, 1).row(row), icon.ascii_art()[row],
                 is_earned ? palette.strong : palette.faint);
    }
    return;
  }
  const Ramp rim =
      is_earned
          ? palette.seats.at(static_cast<std::size_t>(name_hash(picture) % seat_color_count)).ramp()
          : palette.art.ghost;
  Picture badge(portrait_size);
  const double centre = badge.width() / 2.0;
  badge.disc(centre, centre, centre + 0.2, is_earned ? rim.body : rim.shade);
  badge.disc(centre, centre, centre - 0.8,
             is_earned ? blend(rim.shade, black, 0.7) : palette.window.paper);
  badge.stamp(is_earned ? icon.picture() : icon.picture().silhouette(rim.shade), 2, 2);
  paint_at_bottom(brush, rect, badge);
}

}  // namespace slidestop::view

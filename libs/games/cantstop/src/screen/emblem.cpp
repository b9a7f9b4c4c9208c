#include "emblem.hpp"

#include "dice.hpp"
#include "figures.hpp"
#include "mountain.hpp"

namespace slidestop::cantstop::ui {
namespace {

using view::Picture;

/// Each climber's position in pixels, highest first.
std::array<Point, max_players> route_up(const Peak& peak) {
  constexpr std::array<Point, max_players> hundredths{{{49, 30}, {39, 50}, {55, 62}, {30, 78}}};
  std::array<Point, max_players> route{};
  for (int player = 0; player < max_players; ++player) {
    route[player] = {peak.width * hundredths[player].x / 100,
                     peak.summit + (peak.ground - peak.summit) * hundredths[player].y / 100};
  }
  return route;
}

const view::SeatInks& inks_of(const view::Brush& brush, int player) {
  return brush.palette.of(default_color(Game::cantstop, player));
}

void draw_as_text(const view::Brush& brush, Rect rect, const Peak& peak) {
  const int x = rect.x + rect.width / 2 - 1;
  const int y = rect.y + peak.summit / 2;
  brush.canvas.write(x, y - 2, "│►", inks_of(brush, 0).name.in_bold());
  brush.canvas.write(x, y - 1, "│", inks_of(brush, 0).name);
  brush.canvas.fill(rect.row(peak.ground / 2), ground_style(brush), U'"');
  const auto route = route_up(peak);
  for (int player = 0; player < max_players; ++player) {
    draw_figure(brush, player == 0 ? Figure::victor : Figure::climber, rect.height < 20 ? 2 : 4,
                {{}, inks_of(brush, player).name.in_bold(), {}}, rect.x + route[player].x,
                rect.y + route[player].y / 2 - 1);
  }
}

void add_foreground(Picture& picture, const view::ArtPalette& art, const Peak& peak, int zoom) {
  const Picture pine = named_sprite("pine").picture(art.grass).scaled(zoom);
  for (const int share : {1, 13, 88}) {
    picture.stamp(pine, peak.width * share / 100, peak.ground - pine.height() + 1);
  }
  const Picture tent = named_sprite("tent").picture(art.gold).scaled(zoom);
  // In a narrow picture the dice would cover the tent.
  if (peak.width >= 50) picture.stamp(tent, peak.width * 36 / 100, peak.ground - tent.height() + 1);
  const int side = peak.ground < 44 ? 7 : 9;
  int x = peak.width - (2 * side + 4) * zoom;
  for (const int pair : {0, 1}) {
    const Picture die = die_picture(pair == 0 ? 3 : 4, side, art.dice[pair], art.pip).scaled(zoom);
    picture.stamp(die, x, picture.height() - die.height() - pair * zoom);
    x += die.width() + zoom;
  }
}

}  // namespace

void draw_mountain_emblem(const view::Brush& brush, Rect rect) {
  const int height = 2 * rect.height;
  const int zoom = std::max(1, std::min(rect.width / 50, height / 44));
  const int size = std::clamp(std::min(rect.height / 5, rect.width / 11), 2, largest_figure);
  const view::ArtPalette& art = brush.palette.art;
  const Picture flag = sprite_of(Figure::flag, size).picture(inks_of(brush, 0).ramp()).scaled(zoom);
  const int summit = flag.height() + 2 * zoom;
  const int ground = height - 2 * std::max(1, rect.height / 10);
  // The slope is the same whatever the picture's width.
  const Peak peak{rect.width, summit, summit + rect.width * 3 / 5, ground};
  draw_backdrop(brush, rect, peak);
  if (!brush.has_pixels()) return draw_as_text(brush, rect, peak);

  Picture picture(rect.size());
  picture.fill({rect.width / 2 - zoom, zoom, zoom, summit + zoom}, art.wood.light);
  picture.stamp(flag, rect.width / 2, zoom);
  const auto route = route_up(peak);
  Point above{rect.width / 2, summit + zoom};
  for (const Point& point : route) {
    if (size > 2) picture.line(above.x, above.y, point.x, point.y, art.wood.light);
    above = point;
  }
  // In a low picture the climbers would stand on each other, and on the dice.
  const int climbers = rect.height < 16 ? 2 : max_players;
  for (int player = 0; player < climbers; ++player) {
    Picture climber = sprite_of(player == 0 ? Figure::victor : Figure::climber, size)
                          .picture(inks_of(brush, player).ramp())
                          .scaled(zoom);
    if (player % 2 == 1) climber = climber.mirrored();
    picture.stamp(climber, route[player].x - climber.width() / 2,
                  route[player].y - climber.height() / 2);
  }
  add_foreground(picture, art, peak, zoom);
  picture.paint(brush.canvas, rect.x, rect.y);
}

}  // namespace slidestop::cantstop::ui

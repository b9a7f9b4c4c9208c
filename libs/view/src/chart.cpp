#include "chart.hpp"

#include <algorithm>

#include "pixels.hpp"

namespace slidestop::view {
namespace {

/// The player whose share of the stack reaches that height, from 0 to 1; -1 above them all.
int player_at(const std::vector<double>& values, double height, double full) {
  double reached = 0;
  for (int player = 0; player < std::ssize(values); ++player) {
    reached += values[player] / full;
    if (height < reached) return player;
  }
  return -1;
}

double full_height(const Review& review) {
  double full = 1;
  if (review.scale == Scale::chance) return full;
  for (const auto& values : review.values) full = std::max(full, values.front());
  return full;
}

void draw_stack(const Painter& painter, const controller::Replay& replay, Rect bar,
                const std::vector<double>& values, double full) {
  const int steps = bar.height * (painter.has_pixels() ? 2 : 1);
  for (int step = 0; step < steps; ++step) {
    const int player = player_at(values, (step + 0.5) / steps, full);
    if (player < 0) continue;
    const SeatStyles& styles = painter.palette.of(replay.record.seats[player].color);
    if (painter.has_pixels()) {
      paint_pixel(painter.canvas, bar.x, 2 * bar.bottom() - 1 - step, styles.piece.paper);
    } else {
      const std::u32string_view letters = painter.model.game == Game::slide5 ? U"Xo" : U"RyGb";
      painter.canvas.put(bar.x, bar.bottom() - 1 - step, letters[player], styles.name);
    }
  }
}

}  // namespace

void draw_chart(const Painter& painter, const controller::Replay& replay, Rect rect) {
  const Review& review = replay.review.value();
  const int positions = static_cast<int>(review.values.size());
  const Rect plot{rect.x, rect.y + 1, rect.width, rect.height - 2};
  const auto column_of = [&](int index) {
    return plot.x + (2 * index + 1) * plot.width / (2 * positions);
  };
  const char* const chances =
      review.exact ? "Who is ahead, start to end" : "Who seems ahead, start to end";
  painter.line(rect, review.scale == Scale::chance ? chances : "Turns still to go (a guess)",
               painter.palette.faint);

  const double full = full_height(review);
  for (int column = 0; column < plot.width; ++column) {
    const int index = (2 * column + 1) * positions / (2 * plot.width);
    const Rect bar{plot.x + column, plot.y, 1, plot.height};
    draw_stack(painter, replay, bar, review.values[index], full);
    painter.canvas.add_hotspot({bar.x, bar.y, 1, bar.height + 1}, controller::Pick{index});
  }
  painter.canvas.fill({plot.x, plot.bottom(), plot.width, 1}, painter.palette.faint, U'─');
  for (const Judgement& judgement : review.decisions) {
    if (!controller::is_turning_point(judgement)) continue;
    const int x = column_of(judgement.action_index);
    painter.canvas.put(
        x, plot.bottom(), U'?',
        painter.palette.of(replay.record.seats[judgement.player].color).name.in_bold());
    painter.canvas.add_hotspot({x, plot.y, 1, plot.height + 1},
                               controller::Pick{judgement.action_index});
  }
  painter.canvas.put(column_of(replay.index), plot.bottom(), U'↑', painter.palette.selected);
}

}  // namespace slidestop::view

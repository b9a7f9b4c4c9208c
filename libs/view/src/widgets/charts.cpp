#include "widgets/charts.hpp"

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "session/habits.hpp"
#include "view/picture.hpp"

namespace slidestop::view {
namespace {

/// Fills from the bottom to `share` (0 to 1), in eighths of a cell. Any share above 0 is visible.
void draw_bar(const Brush& brush, Rect bar, double share, Style style) {
  const int eighths = static_cast<int>(std::ceil(std::min(share, 1.0) * 8 * bar.height));
  brush.block(bar.cut_bottom(eighths / 8), style);
  if (eighths % 8 > 0) brush.canvas.fill(bar.cut_bottom(1), style, U'▁' + eighths % 8 - 1);
}

/// Maps between a chart's columns and a game's positions.
struct Timeline {
  int left;
  int width;
  int positions;

  int position_at(int column) const { return (2 * column + 1) * positions / (2 * width); }
  int x_of(int position) const { return left + (2 * position + 1) * width / (2 * positions); }
};

/// The player whose band of the stacked chart contains `height`, or -1 above all the bands.
int player_at(const std::vector<double>& values, double height) {
  for (int player = 0; player < std::ssize(values); ++player) {
    height -= values[player];
    if (height < 0) return player;
  }
  return -1;
}

void draw_standing(const SeatViews& seat_views, const Review& review, const Timeline& time,
                   Rect plot) {
  constexpr std::u32string_view textures = U"#:=.";
  const Brush& brush = seat_views.brush;
  double full = 1;
  for (const auto& values : review.values) full = std::max(full, values.front());
  const int steps = plot.height * (brush.has_pixels() ? 2 : 1);
  Picture picture(plot.size(), brush.palette.card.paper);
  for (int column = 0; column < plot.width; ++column) {
    const bool is_now = plot.x + column == time.x_of(seat_views.scene.shown);
    const int position = is_now ? seat_views.scene.shown : time.position_at(column);
    const auto tone = position < seat_views.scene.shown ? &SeatInks::body : &SeatInks::shade;
    for (int step = 0; step < steps; ++step) {
      const int player = player_at(review.values[position], full * (step + 0.5) / steps);
      if (player < 0) continue;
      const SeatInks& inks = seat_views.inks(player);
      if (brush.has_pixels()) {
        picture.set(column, steps - 1 - step, is_now ? brush.palette.strong.ink : inks.*tone);
      } else {
        brush.canvas.put(plot.x + column, plot.bottom() - 1 - step,
                         is_now ? U'│' : textures[player], inks.name);
      }
    }
  }
  if (brush.has_pixels()) picture.paint(brush.canvas, plot.x, plot.y);
}

/// The marks are in the order of the bands, so that colour is not all that identifies a band.
void draw_legend(const SeatViews& seat_views, Rect rect) {
  for (int player = 0; player < seat_views.count(); ++player) {
    const int up = (2 * player + 1) * rect.height / (2 * seat_views.count());
    seat_views.write_mark(rect.x, rect.bottom() - 1 - up, player);
  }
}

void draw_losses(const SeatViews& seat_views, const Review& review, const Timeline& time,
                 Rect plot) {
  const Brush& brush = seat_views.brush;
  const Rect axis = plot.cut_bottom(1);
  brush.canvas.fill(axis, brush.palette.line, U'─');
  std::vector<const Judgement*> worst(plot.width);
  // A minimum scale, so that small losses do not look like blunders.
  double largest = review.scale == Scale::chance ? 0.1 : 0.5;
  for (const Judgement& decision : review.decisions) {
    const Judgement*& held = worst[time.x_of(decision.action_index) - plot.x];
    if (held == nullptr || decision.loss > held->loss) held = &decision;
    largest = std::max(largest, decision.loss);
  }
  for (const Judgement* const decision : worst) {
    if (decision == nullptr || !session::is_notable_loss(*decision, review.scale)) continue;
    const Rect bar{time.x_of(decision->action_index), plot.y, 1, plot.height};
    const Style style = seat_views.inks(decision->player).name;
    draw_bar(brush, bar, decision->loss / largest, style);
    brush.canvas.add_hotspot({bar.x, bar.y, 1, bar.height + 1},
                             controller::pick(decision->action_index));
    if (!session::is_slip(*decision)) continue;
    brush.canvas.write(bar.x, axis.y, trim(seat_views.marks[decision->player]), style.in_bold());
  }
  brush.canvas.write(time.x_of(seat_views.scene.shown), axis.y, "▲", brush.palette.strong);
}

Phrase standing_title(const Review& review) {
  if (review.scale != Scale::chance) return phrase("Turns still to go");
  return review.exact ? phrase("Who is ahead") : phrase("Who seems ahead");
}

}  // namespace

void draw_review_chart(const SeatViews& seat_views, const Review& review, Rect rect) {
  const Brush& brush = seat_views.brush;
  Rect legend = rect.cut_left(display_width(seat_views.marks[0]) + 1);
  const Timeline time{rect.x, rect.width, static_cast<int>(review.values.size())};
  for (int column = 0; column < rect.width; ++column) {
    brush.canvas.add_hotspot({rect.x + column, rect.y, 1, rect.height},
                             controller::pick(time.position_at(column)));
  }
  brush.line(rect.cut_top(1), standing_title(review), brush.palette.faint);
  Rect losses = rect.cut_bottom(2 + std::max(1, (rect.height - 2) / 3));
  legend.y = rect.y;
  legend.height = rect.height;
  draw_standing(seat_views, review, time, rect);
  draw_legend(seat_views, legend);
  brush.line(losses.cut_top(1), phrase("What each choice lost"), brush.palette.faint);
  draw_losses(seat_views, review, time, losses);
}

void draw_bar_chart(const Brush& brush, const app::Block& chart, Rect rect) {
  Rect scale = rect.cut_left(chart.are_results ? 12 : 6);
  const auto values =
      std::span(chart.values).last(std::min<std::size_t>(chart.values.size(), rect.width));
  if (values.empty()) return;
  const auto [least, most] = std::ranges::minmax(values);
  const double top = chart.are_results ? 1 : most;
  // Large values, such as ratings, would all look the same on a scale that starts at 0.
  const double floor = least > 200 ? 50 * std::floor((least - (most - least) / 4) / 50 - 1) : 0;
  const auto label = [&](double value) {
    if (chart.are_results) return value == 1 ? phrase("Won") : phrase("Lost");
    return decimal(value, top < 10 ? 1 : 0);
  };
  brush.canvas.fill(scale.cut_right(1), brush.palette.line, U'│');
  brush.line(scale.cut_top(1), label(top), brush.palette.faint, Align::right);
  brush.line(scale.cut_bottom(1), label(floor), brush.palette.faint, Align::right);
  const int pitch = std::min(8, rect.width / static_cast<int>(values.size()));
  for (std::size_t index = 0; index < values.size(); ++index) {
    Rect bar = rect.cut_left(pitch);
    bar.cut_left(pitch > 1 ? 1 : 0);
    const double share = top > floor ? (values[index] - floor) / (top - floor) : 0;
    const bool is_latest = index + 1 == values.size();
    Style style = is_latest ? brush.palette.key : brush.palette.of(SeatColor::blue).name;
    if (chart.are_results) style = share == 1 ? brush.palette.good : brush.palette.faint;
    draw_bar(brush, bar, std::max(0.001, share), style);
  }
}

}  // namespace slidestop::view

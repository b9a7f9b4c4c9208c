#include "climbers.hpp"

#include <algorithm>
#include <cmath>

#include "figures.hpp"

namespace slidestop::cantstop::ui {

using view::Style;

Climbers::Climbers(const view::Brush& brush, const Layout& layout, const BoardModel& model,
                   int number)
    : brush_(brush), layout_(layout), model_(model), number_(number), column_(model[number]) {
  for (int player = 0; player < std::ssize(model.seats); ++player) {
    if (column_.markers[player] < 1) continue;
    const auto is_lower = [&](int other) {
      return column_.markers[other] < column_.markers[player];
    };
    climbers_.insert(std::ranges::find_if(climbers_, is_lower), player);
  }
  share_out_lanes();
}

void Climbers::draw(std::span<const std::string> marks) const {
  for (const int player : climbers_) {
    if (player != column_.owner) draw_safe_rope(player);
  }
  draw_fresh_rope();
  draw_target();
  for (const int player : climbers_) {
    const double height = column_.markers[player];
    draw_figure(brush_, player == column_.owner ? Figure::victor : Figure::climber, layout_.figure,
                {inks(player).ramp(), inks(player).name, inks(player).piece},
                figure_x(player, height), figure_y(height));
  }
  draw_loss();
  if (column_.tower > 0) {
    draw_figure(brush_, Figure::tower, layout_.figure, tower_looks(brush_.palette),
                figure_x(model_.mover, column_.tower), figure_y(column_.tower));
  }
  // The marks come last, so that a neighbour's figure never hides whose a climber is.
  for (const int player : climbers_) {
    const double height = column_.markers[player];
    brush_.canvas.write(figure_x(player, height), figure_y(height) + layout_.figure / 2,
                        marks[player], inks(player).piece);
  }
}

const view::SeatInks& Climbers::inks(int player) const {
  return brush_.palette.of(model_.seats[player].color);
}

bool Climbers::is_here(int player) const {
  const bool climbs = column_.tower > 0 || column_.target > 0 || column_.lost_tower > 0;
  return column_.markers[player] > 0 || (player == model_.mover && climbs);
}

/// Four ropes would fill a narrow ladder and the gap beside it, and the columns would run together.
/// So someone who is not on it gives up their lane, or else the lowest climber hangs under the
/// highest. The mover keeps a lane of their own, for the tower.
void Climbers::share_out_lanes() {
  const Rect ladder = layout_.ladder(number_);
  const int count = static_cast<int>(model_.seats.size());
  std::vector<int> others = climbers_;
  std::erase(others, model_.mover);
  std::optional<int> without_lane;
  if (count == max_players && ladder.width < 7) {
    if (others.size() > 1 && column_.markers[others.back()] < column_.markers[others.front()]) {
      without_lane = others.back();
    }
    for (int player = 0; player < count; ++player) {
      if (!is_here(player)) without_lane = player;
    }
  }
  const int lanes = without_lane ? count - 1 : count;
  for (int player = 0; player < count; ++player) {
    const int index = without_lane && *without_lane < player ? player - 1 : player;
    lanes_[player] = ladder.x + (2 * index + 1) * std::max(ladder.width, lanes) / (2 * lanes);
  }
  if (without_lane && !others.empty()) lanes_[*without_lane] = lanes_[others.front()];
  if (column_.owner && column_.raised > 0) lanes_[*column_.owner] = ladder.x + ladder.width / 2;
}

/// Figures on one square lean away from each other, evenly, so that each one's mark can be read.
int Climbers::figure_x(int player, double height) const {
  const int reach = layout_.figure - 1;
  if (reach == 0) return lanes_[player];
  std::vector<int> lanes;
  for (int other = 0; other < std::ssize(model_.seats); ++other) {
    const bool has_tower_here = other == model_.mover && column_.tower == height;
    if (other == player || column_.markers[other] == height || has_tower_here) {
      lanes.push_back(lanes_[other]);
    }
  }
  std::ranges::sort(lanes);
  const int gaps = static_cast<int>(lanes.size()) - 1;
  // An arm may reach over a rail, and a crowd over more.
  const Rect ladder = layout_.ladder(number_);
  const int room = std::max(ladder.width + 1 - 2 * reach,
                            std::min(gaps * (reach > 1 ? 3 : 1), layout_.pitch - 2));
  const int width =
      std::clamp((reach + 1) * gaps, std::min(lanes.back() - lanes.front(), room), room);
  const int edge = ladder.x + (ladder.width - 1 - room) / 2;
  const int left =
      std::clamp((lanes.front() + lanes.back() - width) / 2, edge, edge + room - width);
  const auto place = static_cast<int>(std::ranges::find(lanes, lanes_[player]) - lanes.begin());
  return left + place * width / std::max(1, gaps);
}

/// A figure stands on the rung of its square.
int Climbers::figure_y(double height) const {
  return layout_.square(number_, std::max(1.0, height)).bottom() - layout_.figure;
}

/// Between the figures at two heights, of which 0 is the ground.
Rect Climbers::rope(int player, double from, double to) const {
  const int top = figure_y(to) + layout_.figure;
  return {lanes_[player], top, 1, (from > 0 ? figure_y(from) : layout_.ground_y()) - top};
}

/// Nobody's rope is as thick as that of whoever is ahead.
void Climbers::draw_safe_rope(int player) const {
  const Rect rect = rope(player, 0, column_.markers[player]);
  const bool is_ahead = column_.markers[player] == column_.markers[climbers_.front()];
  const view::SeatInks& own = inks(player);
  if (!brush_.has_pixels()) {
    const char32_t thin = brush_.palette.has_color ? U'│' : U'┊';
    return brush_.canvas.fill(rect, {own.body}, is_ahead ? U'┃' : thin);
  }
  if (is_ahead && layout_.figure >= 3) return brush_.canvas.fill(rect, {own.shade, own.body}, U'▄');
  brush_.canvas.fill(rect, {brush_.palette.art.is_night ? own.body : own.shade},
                     is_ahead || layout_.figure >= 3 ? U'┃' : U'│');
}

void Climbers::draw_fresh_rope() const {
  const view::Palette& palette = brush_.palette;
  const Rect rect = rope(model_.mover, column_.markers[model_.mover], column_.tower);
  if (column_.tower <= column_.markers[model_.mover]) return;
  if (!brush_.has_pixels()) return brush_.canvas.fill(rect, palette.fresh, U'┃');
  brush_.canvas.fill(rect, {palette.art.fresh.body, palette.art.fresh.body});
}

/// Where a bust knocked the tower off, and the steps that went with it.
void Climbers::draw_loss() const {
  if (column_.lost_tower == 0) return;
  const Style alert = brush_.palette.alert;
  const int x = figure_x(model_.mover, column_.lost_tower);
  const int y = figure_y(column_.lost_tower);
  brush_.canvas.fill(rope(model_.mover, column_.markers[model_.mover], column_.lost_tower),
                     brush_.palette.bad, U'┊');
  draw_figure(brush_, Figure::tower, layout_.figure,
              {{alert.paper, alert.paper, alert.paper}, alert, alert, U'×'}, x, y);
  brush_.canvas.put(x, y + layout_.figure / 2, U'×', alert);
}

/// Where the pairing under the cursor would take the tower.
void Climbers::draw_target() const {
  if (column_.target == 0) return;
  const view::Palette& palette = brush_.palette;
  const Style words = palette.sums[column_.pair].in_bold();
  // A character stands on a square that has the colour of its dice already.
  const Style cell =
      brush_.has_pixels() ? Style{palette.art.pip}.in_bold() : palette.dice[column_.pair];
  const Rect ladder = layout_.ladder(number_);
  const int lane = lanes_[model_.mover];
  const int reach = layout_.figure - 1;
  draw_figure(brush_, Figure::arrow, layout_.figure,
              {{words.ink, words.ink, words.ink}, words, cell, U'△'},
              reach == 0 ? lane : std::clamp(lane, ladder.x + reach, ladder.right() - 1 - reach),
              figure_y(column_.target));
}

}  // namespace slidestop::cantstop::ui

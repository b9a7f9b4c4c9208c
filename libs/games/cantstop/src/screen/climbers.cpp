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
  place_ropes();
}

void Climbers::draw(std::span<const std::string> marks) const {
  for (const int player : climbers_) {
    if (player != column_.owner) draw_safe_rope(player);
  }
  draw_at_risk_rope();
  draw_target();
  for (const int player : climbers_) {
    const double height = column_.markers[player];
    draw_figure(brush_, player == column_.owner ? Figure::victor : Figure::climber,
                layout_.figure_size, {inks(player).ramp(), inks(player).name, inks(player).piece},
                figure_x(player, height), figure_y(height));
  }
  draw_loss();
  if (column_.tower > 0) {
    draw_figure(brush_, Figure::tower, layout_.figure_size, tower_style(brush_.palette),
                figure_x(model_.mover, column_.tower), figure_y(column_.tower));
  }
  // Marks are drawn last, so that a neighbouring figure never hides one.
  for (const int player : climbers_) {
    const double height = column_.markers[player];
    brush_.canvas.write(figure_x(player, height), figure_y(height) + layout_.figure_size / 2,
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

/// Four ropes would fill a narrow track and the gap beside it, and the columns would run together.
/// So one rope is left out: that of a player who is not on this column, or else that of the lowest
/// climber, who then hangs under the highest. The mover keeps a rope, for the tower.
void Climbers::place_ropes() {
  const Rect track = layout_.track(number_);
  const int count = static_cast<int>(model_.seats.size());
  std::vector<int> others = climbers_;
  std::erase(others, model_.mover);
  std::optional<int> left_out;
  if (count == max_players && track.width < 7) {
    if (others.size() > 1 && column_.markers[others.back()] < column_.markers[others.front()]) {
      left_out = others.back();
    }
    for (int player = 0; player < count; ++player) {
      if (!is_here(player)) left_out = player;
    }
  }
  const int ropes = left_out ? count - 1 : count;
  for (int player = 0; player < count; ++player) {
    const int index = left_out && *left_out < player ? player - 1 : player;
    rope_x_[player] = track.x + (2 * index + 1) * std::max(track.width, ropes) / (2 * ropes);
  }
  if (left_out && !others.empty()) rope_x_[*left_out] = rope_x_[others.front()];
  if (column_.owner && column_.raised > 0) rope_x_[*column_.owner] = track.x + track.width / 2;
}

/// Spreads the figures on one square evenly, so that every mark can be read.
int Climbers::figure_x(int player, double height) const {
  const int half_width = layout_.figure_size - 1;
  if (half_width == 0) return rope_x_[player];
  std::vector<int> ropes;
  for (int other = 0; other < std::ssize(model_.seats); ++other) {
    const bool has_tower_here = other == model_.mover && column_.tower == height;
    if (other == player || column_.markers[other] == height || has_tower_here) {
      ropes.push_back(rope_x_[other]);
    }
  }
  std::ranges::sort(ropes);
  const int gaps = static_cast<int>(ropes.size()) - 1;
  // An arm may overlap a rail, and a crowd of figures may spread further.
  const Rect track = layout_.track(number_);
  const int available = std::max(track.width + 1 - 2 * half_width,
                                 std::min(gaps * (half_width > 1 ? 3 : 1), layout_.pitch - 2));
  const int width = std::clamp((half_width + 1) * gaps,
                               std::min(ropes.back() - ropes.front(), available), available);
  const int edge = track.x + (track.width - 1 - available) / 2;
  const int left =
      std::clamp((ropes.front() + ropes.back() - width) / 2, edge, edge + available - width);
  const auto place = static_cast<int>(std::ranges::find(ropes, rope_x_[player]) - ropes.begin());
  return left + place * width / std::max(1, gaps);
}

/// A figure stands on the bottom row of its square.
int Climbers::figure_y(double height) const {
  return layout_.square(number_, std::max(1.0, height)).bottom() - layout_.figure_size;
}

/// The rope between the figures at two heights. Height 0 is the ground.
Rect Climbers::rope(int player, double from, double to) const {
  const int top = figure_y(to) + layout_.figure_size;
  return {rope_x_[player], top, 1, (from > 0 ? figure_y(from) : layout_.ground_y()) - top};
}

/// The leader's rope is the thickest.
void Climbers::draw_safe_rope(int player) const {
  const Rect rect = rope(player, 0, column_.markers[player]);
  const bool is_ahead = column_.markers[player] == column_.markers[climbers_.front()];
  const view::SeatInks& own = inks(player);
  if (!brush_.has_pixels()) {
    const char32_t thin = brush_.palette.has_color ? U'│' : U'┊';
    return brush_.canvas.fill(rect, {own.body}, is_ahead ? U'┃' : thin);
  }
  if (is_ahead && layout_.figure_size >= 3)
    return brush_.canvas.fill(rect, {own.shade, own.body}, U'▄');
  brush_.canvas.fill(rect, {brush_.palette.art.is_night ? own.body : own.shade},
                     is_ahead || layout_.figure_size >= 3 ? U'┃' : U'│');
}

void Climbers::draw_at_risk_rope() const {
  const view::Palette& palette = brush_.palette;
  const Rect rect = rope(model_.mover, column_.markers[model_.mover], column_.tower);
  if (column_.tower <= column_.markers[model_.mover]) return;
  if (!brush_.has_pixels()) return brush_.canvas.fill(rect, palette.at_risk, U'┃');
  brush_.canvas.fill(rect, {palette.art.at_risk.body, palette.art.at_risk.body});
}

/// Marks where a bust knocked the tower off, and the steps that were lost.
void Climbers::draw_loss() const {
  if (column_.lost_tower == 0) return;
  const Style alert = brush_.palette.alert;
  const int x = figure_x(model_.mover, column_.lost_tower);
  const int y = figure_y(column_.lost_tower);
  brush_.canvas.fill(rope(model_.mover, column_.markers[model_.mover], column_.lost_tower),
                     brush_.palette.bad, U'┊');
  draw_figure(brush_, Figure::tower, layout_.figure_size,
              {{alert.paper, alert.paper, alert.paper}, alert, alert, U'×'}, x, y);
  brush_.canvas.put(x, y + layout_.figure_size / 2, U'×', alert);
}

/// Marks where the selected pairing would take the tower.
void Climbers::draw_target() const {
  if (column_.target == 0) return;
  const view::Palette& palette = brush_.palette;
  const Style sum_style = palette.sums[column_.pair].in_bold();
  // With pixel art the square already has the dice's colour, so the glyph needs no paper.
  const Style cell =
      brush_.has_pixels() ? Style{palette.art.pip}.in_bold() : palette.dice[column_.pair];
  const Rect track = layout_.track(number_);
  const int rope_x = rope_x_[model_.mover];
  const int half_width = layout_.figure_size - 1;
  draw_figure(brush_, Figure::arrow, layout_.figure_size,
              {{sum_style.ink, sum_style.ink, sum_style.ink}, sum_style, cell, U'△'},
              half_width == 0
                  ? rope_x
                  : std::clamp(rope_x, track.x + half_width, track.right() - 1 - half_width),
              figure_y(column_.target));
}

}  // namespace slidestop::cantstop::ui

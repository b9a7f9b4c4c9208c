#include "slide5/board.hpp"

#include <algorithm>
#include <cmath>

#include "rules/text.hpp"
#include "slide5/diamond.hpp"

namespace slidestop::view {
namespace {

using slide5::Side;

constexpr int rows_per_hand = 2;

/// Of a move that drops a chip, the share of the time in which the lane slides.
constexpr double sliding_share = 0.4;

/// Where a chip that drops out comes to rest.
constexpr double past_the_end = 4.8;

struct Slide5Layout {
  Diamond diamond;
  Rect panel;
};

Slide5Layout slide5_layout(const Painter& painter) {
  constexpr int least_panel_width = 29;
  const Rect body = painter.body();
  Diamond diamond(painter, {body.x, body.y, body.width - least_panel_width - 2, body.height});
  const int spare = body.width - diamond.width() - least_panel_width - 2;
  const int panel_width = least_panel_width + std::min(spare / 2, 11);
  const int gap = 1 + std::min(spare / 4, 6);
  const Rect whole = body.centred(diamond.width() + gap + panel_width, std::min(body.height, 36));
  diamond.centre_on(whole.x + diamond.width() / 2);

  return {diamond, {whole.right() - panel_width, whole.y + 1, panel_width, whole.height - 1}};
}

/// The last move, part of the way through.
struct Slide {
  slide5::State before;
  int slot = 1;
  slide5::Push push;
  double slid = 0;    ///< From 0 to 1.
  double rolled = 0;  ///< The dropped chip's way home, from 0 to 1.
};

Slide slide_of(const Scene& scene) {
  const auto& before = std::get<slide5::State>(scene.previous());
  const auto move = std::get<slide5::Move>(scene.last_action());
  const slide5::Push push = *before.push(move);
  const double share = push.dropped ? sliding_share : 1;
  const double time = std::min(1.0, scene.progress / share);
  return {before, move.slot, push, time * (2 - time),
          push.dropped ? (scene.progress - share) / (1 - share) : 0};
}

void draw_still_chips(const Painter& painter, const Scene& scene, const Diamond& diamond,
                      const slide5::State& state, slide5::Cells moving, slide5::Cells won) {
  for (int cell = 0; cell < slide5::cell_count; ++cell) {
    const auto side = state.chip_at(cell);
    if (!side || (moving & slide5::cell_bit(cell)) != 0) continue;
    diamond.draw_chip(
        diamond.centre_of(cell), *side, styles_of(painter, scene, index_of(*side)),
        (won & slide5::cell_bit(cell)) != 0 ? Diamond::Look::winning : Diamond::Look::solid);
  }
}

void draw_slide(const Painter& painter, const Scene& scene, const Diamond& diamond) {
  const Slide slide = slide_of(scene);
  const slide5::Lane lane = slide5::lane_of(slide.slot);
  slide5::Cells moving = 0;
  for (int place = 0; place < slide.push.pushed; ++place) moving |= slide5::cell_bit(lane[place]);
  diamond.light_lane(slide.slot);
  draw_still_chips(painter, scene, diamond, slide.before, moving, 0);
  for (int place = -1; place < slide.push.pushed; ++place) {
    if (place == slide5::lane_length - 1 && slide.rolled > 0) continue;
    const Side side = place < 0 ? slide.push.chip : *slide.before.chip_at(lane[place]);
    diamond.draw_chip(diamond.along(slide.slot, std::min(place + slide.slid, past_the_end)), side,
                      styles_of(painter, scene, index_of(side)));
  }
}

/// The waiting chip, and a ghost where the front of the push would end up.
void draw_preview(const Painter& painter, const Scene& scene, const Diamond& diamond,
                  slide5::Move move) {
  const auto& state = std::get<slide5::State>(scene.position());
  const slide5::Push push = *state.push(move);
  const Side front =
      push.pushed == 0 ? push.chip : *state.chip_at(slide5::lane_of(move.slot)[push.pushed - 1]);
  diamond.draw_chip(diamond.along(move.slot, push.dropped ? past_the_end : push.pushed), front,
                    styles_of(painter, scene, index_of(front)), Diamond::Look::ghost);
  diamond.draw_waiting_chip(move.slot, push.chip, styles_of(painter, scene, index_of(push.chip)));
}

void draw_position(const Painter& painter, const Scene& scene, const Diamond& diamond) {
  const auto& state = std::get<slide5::State>(scene.position());
  const auto winner = state.winner();
  const slide5::Cells won = winner ? slide5::fives_in(state.chips(*winner)) : 0;
  const auto* move = scene.previewed ? std::get_if<slide5::Move>(&*scene.previewed) : nullptr;
  if (move != nullptr) diamond.light_lane(move->slot);
  if (winner) diamond.light_win(won, styles_of(painter, scene, index_of(*winner)));
  draw_still_chips(painter, scene, diamond, state, 0, won);
  if (move != nullptr) draw_preview(painter, scene, diamond, *move);
}

void draw_hand(const Painter& painter, const Scene& scene, Rect rect, Side side) {
  const auto& state = std::get<slide5::State>(scene.position());
  const bool awaits_chip = scene.is_animating() && slide_of(scene).push.dropped == side;
  const int chips = std::max(0, state.in_hand(side) - (awaits_chip ? 1 : 0));
  const Style style = styles_of(painter, scene, index_of(side)).name;
  const Rect text{rect.x + 2, rect.y, rect.width - 2, 1};
  const bool is_finished = scene.index == scene.record.history.size() && scene.record.is_finished();
  if (side == state.to_move() && !is_finished) painter.line(rect, "▸", style.in_bold());
  painter.line(text, scene.record.seats[index_of(side)].name, style.in_bold());
  painter.canvas.fill({text.x, text.y + 1, slide5::chips_per_side, 1}, painter.palette.faint, U'·');
  painter.canvas.fill({text.x, text.y + 1, chips, 1}, style,
                      painter.has_pixels() ? chip_glyph(side) : U"XO"[index_of(side)]);
  painter.line(text.row(1), counted(chips, "chip"), chips == 0 ? painter.palette.bad : Style{},
               Align::right);
}

}  // namespace

Rect draw_slide5_board(const Painter& painter, const Scene& scene) {
  const auto [diamond, panel] = slide5_layout(painter);
  diamond.draw_tiles();
  diamond.make_lanes_clickable();
  for (int slot = 1; slot <= slide5::slot_count; ++slot) {
    const bool marked = scene.marked == Action{slide5::Move{slot}};
    diamond.draw_label(slot, marked ? painter.palette.advice.in_bold() : Style{}.in_bold(), marked);
  }
  scene.is_animating() ? draw_slide(painter, scene, diamond)
                       : draw_position(painter, scene, diamond);

  Flow flow(painter, panel);
  for (const Side side : {Side::x, Side::o})
    draw_hand(painter, scene, flow.take(rows_per_hand), side);
  return room_under_hands(painter);
}

Rect room_under_hands(const Painter& painter) {
  constexpr int taken = 2 * rows_per_hand + 1;
  const Rect panel = slide5_layout(painter).panel;
  return {panel.x, panel.y + taken, panel.width, panel.height - taken};
}

void draw_returning_chip(const Painter& painter, const Scene& scene) {
  if (!scene.is_animating()) return;
  const Slide slide = slide_of(scene);
  if (!slide.push.dropped || slide.rolled <= 0) return;
  const auto [diamond, panel] = slide5_layout(painter);
  const Side owner = *slide.push.dropped;
  const Point from = diamond.along(slide.slot, past_the_end);
  const Point home{panel.x + 2.0 + std::get<slide5::State>(scene.position()).in_hand(owner),
                   2.0 * (panel.y + index_of(owner) * rows_per_hand + 1) + 1};
  // It rolls along first and rises at the end, which keeps it clear of most of the board.
  const double time = slide.rolled;
  diamond.draw_chip(
      {std::lerp(from.x, home.x, time * (2 - time)), std::lerp(from.y, home.y, time * time)}, owner,
      styles_of(painter, scene, index_of(owner)));
}

}  // namespace slidestop::view

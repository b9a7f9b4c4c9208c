#include "choices.hpp"

#include "board_model.hpp"
#include "dice.hpp"
#include "offer_list.hpp"
#include "parts.hpp"
#include "risk.hpp"
#include "timing.hpp"
#include "tutor/turn_text.hpp"

namespace slidestop::cantstop::ui {
namespace {

using controller::Scene;

/// The pairing that the last action played, if it was a climb.
std::optional<Pairing> pairing_just_played(const Scene& scene) {
  if (scene.shown == 0) return std::nullopt;
  const State& before = state_of(scene.before());
  const auto index = offer_index(before, action_of(scene.last_action()));
  return index ? offers_of(before)[*index].pairing : std::nullopt;
}

void draw_roll(const DiceTray& tray, const Scene& scene, const Dice& dice) {
  if (const double tumbled = phase_progress(scene, 0, tumbling_time); tumbled < 1) {
    return tray.draw_tumbling(scene.shown, tumbled);
  }
  const State& after = state_of(scene.position());
  const double regrouped = phase_progress(scene, reveal_time, regrouping_time);
  if (!after.dice() || regrouped == 0) return tray.draw_unpaired(dice);
  const Offer first = offers_of(after)[controls().first_cursor(scene.position(), -1)];
  tray.draw_regrouping(dice, first.pairing.value(), regrouped);
}

void draw_bust(const view::Brush& brush, const Board& board, const std::optional<Dice>& dice,
               Rect rect) {
  const Rect banner = rect.cut_top(1);
  brush.canvas.fill(banner, brush.palette.alert);
  brush.line(banner, phrase("Bust! No sum can be played."), brush.palette.alert,
             view::Align::centre);
  if (!dice) return;
  const Phrase in_full = describe_bust(board, *dice);
  const int spare_rows = rect.height - brush.rows_for(in_full, rect.width);
  if (spare_rows > 1) rect.cut_top(1);
  brush.paragraph(rect, spare_rows < 0 ? explain_bust(board, *dice) : in_full, brush.palette.text);
}

}  // namespace

void draw_dice_and_offers(const view::Brush& brush, const Scene& scene, Rect rect) {
  const State& state = shown_state(scene);
  if (state.is_over()) return;
  const DiceTray tray(brush, rect);
  rect.cut_top(tray.rows());
  if (rect.height > std::max(10, min_offers_height(state))) rect.cut_top(1);

  if (is_showing_action(scene) && is_roll(scene.last_action())) {
    const std::optional<Dice> dice = std::get<Roll>(action_of(scene.last_action())).dice;
    dice ? draw_roll(tray, scene, *dice) : tray.draw_unpaired({});
    if (shows_bust(scene)) return draw_bust(brush, state.board(), dice, rect);
    if (scene.shows_odds) draw_risk(brush, state.board(), rect);
    return;
  }
  const bool awaits_pairing = state.dice() && !is_showing_action(scene);
  if (const auto pairing = awaits_pairing ? pairing_in_view(scene) : pairing_just_played(scene)) {
    tray.draw_paired(*pairing);
  } else {
    tray.draw_unpaired(state.dice().value_or(Dice{}));
  }
  if (!state_of(scene.position()).is_over()) draw_offers(brush, scene, rect);
}

int dice_and_offers_height(const view::Brush& brush, const Scene& scene, Size available) {
  const State& state = shown_state(scene);
  if (state.is_over()) return 0;
  const auto tray_rows = [&](int rows) {
    return DiceTray(brush, {0, 0, available.columns, rows}).rows();
  };
  // A heading, three tall buttons and two rows of detail.
  constexpr int offers_height = 13;
  int rows = std::min(available.rows, tray_rows(available.rows) + offers_height);
  // In a small window, a long list of pairings takes rows from the log.
  while (rows < tray_rows(rows) + min_offers_height(state)) ++rows;
  return rows;
}

}  // namespace slidestop::cantstop::ui

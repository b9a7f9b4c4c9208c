#include "choices.hpp"

#include <algorithm>

#include "board_model.hpp"
#include "dice.hpp"
#include "offer_list.hpp"
#include "parts.hpp"
#include "roll_or_stop.hpp"
#include "stake.hpp"
#include "timing.hpp"
#include "tutor/turn_text.hpp"

namespace slidestop::cantstop::ui {
namespace {

using controller::Scene;
using view::Brush;

/// The side panel is never this wide.
constexpr int full_width = 78;
constexpr int widest_list = 52;
constexpr int widest_button = 36;

bool is_rolling(const Scene& scene) {
  return is_showing_action(scene) && is_roll(scene.last_action());
}

/// Empty for a roll that was recorded without its dice.
std::optional<Dice> dice_just_rolled(const Scene& scene) {
  return std::get<Roll>(action_of(scene.last_action())).dice;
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

/// A click on the dice pairs them up in the next way, or in the side panel rolls them.
void draw_dice(const Brush& brush, const Scene& scene, const DiceTray& tray) {
  const std::optional<Dice>& waiting = state_of(scene.position()).dice();
  if (is_rolling(scene)) {
    const std::optional<Dice> dice = dice_just_rolled(scene);
    dice ? draw_roll(tray, scene, *dice) : tray.draw_unpaired({});
  } else if (const auto pairing = pairing_in_view(scene)) {
    tray.draw_paired(*pairing);
  } else {
    tray.draw_unpaired(waiting.value_or(Dice{}));
  }
  for (int die = 0; die < std::ssize(Dice{}) && scene.is_open; ++die) {
    brush.canvas.add_hotspot(
        tray.place_of(die, waiting.has_value()),
        waiting ? controller::click_on_key(controller::key::down) : controller::pick(roll_offer));
  }
}

void draw_bust(const Brush& brush, const Scene& scene, Rect rect) {
  const Rect banner = rect.cut_top(1);
  const Phrase in_words = phrase("Bust! No sum can be played.");
  brush.canvas.fill(banner, brush.palette.alert);
  brush.line(banner, brush.rows_for(in_words, banner.width) == 1 ? in_words : phrase("Bust!"),
             brush.palette.alert, view::Align::centre);
  const std::optional<Dice> dice = dice_just_rolled(scene);
  if (!dice) return;
  const Board& board = state_of(scene.before()).board();
  for (const Phrase& reason : {describe_bust(board, *dice), explain_bust(board, *dice)}) {
    const int spare_rows = rect.height - brush.rows_for(reason, rect.width);
    if (spare_rows < 0) continue;
    if (spare_rows > 1) rect.cut_top(1);
    brush.paragraph(rect, reason, brush.palette.text);
    return;
  }
}

/// The stake stays in the middle, between the dice or Roll and the pairings or Stop.
struct Panes {
  Rect left;
  Rect stake;
  Rect right;
};

Panes panes_of(Rect rect) {
  constexpr int narrowest_dice = 31;
  if (rect.height > 8) rect.cut_top(1);
  const int gap = rect.width >= 110 ? 2 : 1;
  const int stake = stake_width(std::min(rect.height, rect.width / 16));
  Panes panes;
  panes.left = rect.cut_left(std::max(narrowest_dice, (rect.width - stake) / 2 - gap));
  panes.stake = rect.cut_left(stake + 2 * gap).inset(gap, 0);
  panes.right = rect;
  return panes;
}

void draw_buttons(const Brush& brush, const OffersShown& shown, Panes panes) {
  const auto draw = [&](int offer, Rect place) {
    draw_large_button(brush, shown, offer, place.centred(place.width, std::min(place.height, 7)));
  };
  draw(roll_offer, panes.left.cut_right(widest_button));
  if (shown.is_listed(stop_offer)) draw(stop_offer, panes.right.cut_left(widest_button));
}

/// Says what the selected pairing leads to, or else why one of its sums is left out. A narrow list
/// often has no room for this.
void draw_selection_remark(const Brush& brush, const OffersShown& shown, Rect rect) {
  const std::optional<Pairing> pairing = pairing_in_view(shown.scene);
  if (!pairing) return;
  const Phrase result = shown.result(shown.scene.cursor.value());
  brush.line(rect, result.empty() ? obstacle_label(*pairing) : result,
             result.empty() ? brush.palette.faint : brush.palette.good.in_bold(),
             view::Align::centre);
}

/// In a narrow window, the coach's values or a long text leave no room for the jar. The stake
/// becomes a line under the dice.
void draw_pairings_without_stake(const Brush& brush, const Scene& scene, Rect rect) {
  const DiceTray largest(brush, Rect(rect).cut_left(rect.width * 2 / 5));
  const Board& board = shown_state(scene).board();
  Rect tray = rect.cut_left(largest.columns());
  rect.cut_left(2);
  if (tray.height > largest.rows() + 1) tray.cut_top(1);
  draw_dice(brush, scene, DiceTray(brush, tray.cut_top(largest.rows())));
  if (board.steps_at_stake() > 0)
    brush.line(tray, stake_label(board), brush.palette.key, view::Align::centre);
  const OffersShown shown(scene);
  // The list keeps its rows when a lesson's text grows by one.
  if (rect.height > std::max<int>(4, static_cast<int>(shown.offers.size()))) rect.cut_top(1);
  draw_offer_list(brush, shown, rect);
}

void draw_side_by_side(const Brush& brush, const Scene& scene, Rect rect) {
  constexpr int narrowest_full_list = 44;
  constexpr int dice_and_remark_rows = 5;
  Panes panes = panes_of(rect);
  const State& state = state_of(scene.position());
  const bool lists_pairings = !is_rolling(scene) && state.dice();
  const bool is_narrow = panes.right.width < narrowest_full_list;
  const bool is_low = rect.height < dice_and_remark_rows;
  const bool is_crowded =
      is_low || scene.advice.shows_values || rect.height < std::ssize(offers_of(state));
  if (lists_pairings && is_narrow && is_crowded)
    return draw_pairings_without_stake(brush, scene, rect);
  draw_stake(brush, scene, panes.stake);
  if (!is_rolling(scene) && !lists_pairings) {
    const bool ends_turn = is_showing_action(scene) && is_between_turns(scene.position());
    if (!ends_turn) draw_buttons(brush, OffersShown(scene), panes);
    return;
  }

  // Keep a row under the dice for the remark.
  if (is_narrow && !is_low) panes.left.cut_bottom(1);
  const DiceTray largest(brush, panes.left);
  Rect tray = panes.left.cut_right(largest.columns());
  tray.cut_top((tray.height - largest.rows() + 1) / 2);
  draw_dice(brush, scene, DiceTray(brush, tray));
  Rect list = panes.right.cut_left(widest_list);
  if (shows_bust(scene)) return draw_bust(brush, scene, list.inset(0, list.height > 5 ? 1 : 0));
  if (!lists_pairings) return;
  const OffersShown shown(scene);
  if (is_narrow) draw_selection_remark(brush, shown, tray.row(largest.rows()));
  if (list.height > std::ssize(shown.offers) && list.height <= 8) list.cut_top(1);
  // Pairings that need two columns also take the rest of the width.
  if (list.height < std::ssize(shown.offers)) list.width += panes.right.width;
  draw_offer_list(brush, shown, list);
}

/// The rows that the side panel needs under the dice: the stake with the free towers, and every
/// offer.
int list_height(const State& state) {
  return 1 + std::max(4, static_cast<int>(offers_of(state).size()));
}

DiceTray tray_in_panel(const Brush& brush, Rect rect) {
  return {brush, rect.cut_top(std::max(4, rect.height / 2 - 1))};
}

void draw_stacked(const Brush& brush, const Scene& scene, Rect rect) {
  const DiceTray tray = tray_in_panel(brush, rect);
  draw_dice(brush, scene, tray);
  rect.cut_top(tray.rows());
  if (shows_bust(scene)) return draw_bust(brush, scene, rect);
  const Board& board = shown_state(scene).board();
  Rect status = rect.cut_top(1);
  for (int tower = 0; tower < board.free_towers(); ++tower)
    brush.line(status.cut_right(2), "▲", brush.palette.strong, view::Align::right);
  brush.line(status, board.steps_at_stake() > 0 ? stake_label(board) : Phrase(),
             brush.palette.strong);
  if (!is_rolling(scene)) draw_offer_list(brush, OffersShown(scene), rect);
}

}  // namespace

void draw_dice_and_offers(const Brush& brush, const Scene& scene, Rect rect) {
  if (shown_state(scene).is_over()) return;
  rect.width >= full_width ? draw_side_by_side(brush, scene, rect)
                           : draw_stacked(brush, scene, rect);
}

Rect room_for_log(const Scene& scene, Rect rect) {
  const bool is_unused = is_between_turns(scene.position()) && !is_showing_action(scene) &&
                         !OffersShown(scene).is_listed(stop_offer);
  return is_unused ? panes_of(rect).right : Rect{};
}

int dice_and_offers_height(const Brush& brush, const Scene& scene, Size available) {
  const State& state = shown_state(scene);
  if (state.is_over()) return 0;
  int rows = std::min(available.rows, 20);
  while (rows < tray_in_panel(brush, {0, 0, available.columns, rows}).rows() + list_height(state))
    ++rows;
  return rows;
}

}  // namespace slidestop::cantstop::ui

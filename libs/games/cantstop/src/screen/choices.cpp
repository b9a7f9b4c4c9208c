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

/// A click on the dice rolls them, or pairs them up in the next way.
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
void draw_side_by_side(const Brush& brush, const Scene& scene, Rect rect) {
  if (rect.height > 8 || rect.height == 7) rect.cut_top(1);
  const Rect middle =
      rect.centred(stake_width(std::min(rect.height, rect.width / 14)), rect.height);
  const int gap = rect.width >= 110 ? 2 : 0;
  Rect left = Rect(rect).cut_left(middle.x - rect.x - gap);
  Rect right = Rect(rect).cut_right(rect.right() - middle.right() - gap);
  const bool ends_turn =
      is_showing_action(scene) && !is_rolling(scene) && is_between_turns(scene.position());
  if (ends_turn) return draw_stake(brush, scene, middle);

  const OffersShown shown(scene);
  const auto button_in = [](Rect place) {
    return place.centred(place.width, std::min(place.height, 7));
  };
  if (!is_rolling(scene) && !shown.state.dice() && shown.is_listed(stop_offer)) {
    left.cut_right(1);
    right.cut_left(1);
    draw_large_button(brush, shown, roll_offer, button_in(left.cut_right(widest_button)));
    draw_large_button(brush, shown, stop_offer, button_in(right.cut_left(widest_button)));
    return draw_stake(brush, scene, middle);
  }

  const DiceTray largest(brush, left);
  const bool lists_pairings = !is_rolling(scene) && shown.state.dice();
  // In a narrow window the pairings need the stake's place.
  const bool has_stake = !lists_pairings || right.width >= 44;
  Rect tray =
      has_stake && gap > 0 ? left.cut_right(largest.columns()) : left.cut_left(largest.columns());
  if (tray.height > largest.rows()) tray.cut_top((tray.height - largest.rows() + 1) / 2);
  draw_dice(brush, scene, DiceTray(brush, tray));
  if (has_stake) {
    draw_stake(brush, scene, middle);
  } else {
    right = rect.cut_right(rect.right() - tray.right() - 2);
  }
  if (shows_bust(scene)) return draw_bust(brush, scene, right.cut_left(widest_list));
  if (lists_pairings) {
    const int spare = right.height - static_cast<int>(shown.offers.size());
    if (spare > 0 && (right.height <= 5 || right.height == 8)) right.cut_top(1);
    return draw_offer_list(brush, shown, spare < 0 ? right : right.cut_left(widest_list));
  }
  right.cut_left(1);
  if (!is_rolling(scene))
    draw_large_button(brush, shown, roll_offer, button_in(right.cut_left(widest_button)));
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

int dice_and_offers_height(const Brush& brush, const Scene& scene, Size available) {
  const State& state = shown_state(scene);
  if (state.is_over()) return 0;
  if (available.columns >= full_width) {
    // One row is left for the news, unless the pairings need it.
    return std::clamp(static_cast<int>(offers_of(state).size()), available.rows - 1,
                      available.rows);
  }
  int rows = std::min(available.rows, 20);
  while (rows < tray_in_panel(brush, {0, 0, available.columns, rows}).rows() + list_height(state))
    ++rows;
  return rows;
}

}  // namespace slidestop::cantstop::ui

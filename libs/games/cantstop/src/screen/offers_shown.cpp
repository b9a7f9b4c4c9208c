#include "offers_shown.hpp"

#include "app/text/advice.hpp"
#include "parts.hpp"
#include "tutor/turn_text.hpp"

namespace slidestop::cantstop::ui {

OffersShown::OffersShown(const controller::Scene& shown)
    : scene(shown),
      state(state_of(shown.position())),
      offers(offers_of(state)),
      cursor(shown.cursor) {
  // The next offer is already selected while a climb is animated, to avoid flicker.
  if (scene.is_moving() && scene.record->seats[state.turn()].kind() == SeatKind::person) {
    cursor = controls().first_cursor(scene.position(), -1);
  }
}

bool OffersShown::is_listed(int index) const {
  return state.dice() || index == roll_offer || state.board().steps_at_stake() > 0 ||
         (scene.is_replayed && cursor == index);
}

bool OffersShown::is_ticked(int index) const {
  return offers[index].action && scene.advice.marked == slidestop::Action{*offers[index].action};
}

std::string OffersShown::label(const view::Brush& brush, int index) const {
  Phrase text = stop_label(state);
  if (index == roll_offer)
    text = state.board().steps_at_stake() > 0 ? phrase("Roll again") : phrase("Roll the dice");
  if (const auto& pairing = offers[index].pairing) text = pairing_label(*pairing);
  return brush.translate(text) + (is_ticked(index) ? " ✓" : "");
}

Phrase OffersShown::result(int index) const {
  const Play play = offers[index].pairing.value().play().value();
  if (cantstop::apply(state, play)->forced_column()) return phrase("then you must roll");
  return result_label(result_of(state, play));
}

double OffersShown::risk(int index) const {
  if (!scene.shows_odds) return 0;
  if (!state.dice()) return index == roll_offer ? bust_chance(state.board()) : 0;
  const State after = *cantstop::apply(state, offers[index].action.value());
  // A winning play has no next roll, so a risk would mislead.
  return stopping_wins(after) ? 0 : bust_chance(after.board());
}

Phrase OffersShown::value(int index, bool with_unit) const {
  if (!scene.advice.shows_values) return {};
  for (const Choice& choice : scene.advice.study.choices) {
    if (offers[index].action != action_of(choice.action)) continue;
    Phrase number = app::short_value(choice, scale_of(scene.position()));
    if (!with_unit || choice.proof) return number;
    // Translators: keep these two short. They follow a choice, as in "6 and 8   45% win".
    if (state.players() == 1) return phrase("{value} turns", {{"value", number}});
    return phrase("{value} win", {{"value", number}});
  }
  return {};
}

view::Style OffersShown::style(const view::Palette& palette, int index) const {
  if (cursor != index) return palette.card;
  // Another player's choice has their colours, so that it does not look like a live button.
  const Seat& mover = scene.record->seats[state.turn()];
  const bool is_live = !scene.is_replayed && mover.kind() == SeatKind::person;
  return is_live || !palette.has_color ? palette.selected : palette.of(mover.color).piece;
}

view::Style risk_style(const view::Palette& palette, double risk) {
  if (risk < 0.15) return palette.good;
  return risk < 0.3 ? palette.warning : palette.bad;
}

}  // namespace slidestop::cantstop::ui

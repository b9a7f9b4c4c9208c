#include "app/text/events.hpp"

#include "app/text/advice.hpp"
#include "session/summary.hpp"

namespace slidestop::wording {
namespace {

using Kind = play::Event::Kind;
using Wait = play::Session::Wait;

Remark on_news(const play::Event& event, const Phrase& name, const Narrator& narrator) {
  switch (event.kind) {
    case Kind::went_back:
      return {narrator.tell_choice(event.action, name) + phrase("That is taken back.")};
    case Kind::reopened: return {phrase("The game goes on.")};
    case Kind::conceded: return {phrase("{name} resigned.", {{"name", name}})};
    case Kind::proposed_undo:
      return {phrase("{name} asks to take a move back.", {{"name", name}}), Tone::advice};
    case Kind::proposed_draw:
      return {phrase("{name} offers a draw.", {{"name", name}}), Tone::advice};
    case Kind::declined: return {phrase("{name} says no.", {{"name", name}})};
    case Kind::reseated:
      return {phrase("{name} plays from here on.", {{"name", shown_name(event.seat)}})};
    default: return {};
  }
}

Phrase why_nothing_happened(const play::Event& event) {
  switch (event.kind) {
    case Kind::refused: return as_sentence(event.error->why());
    case Kind::nothing_to_undo: return phrase("There is nothing to undo.");
    case Kind::nothing_to_redo:
      return phrase("There is nothing to redo. Redo brings back a move that you undid.");
    case Kind::no_draw_yet:
      return phrase("A draw can be called once the same board has come up three times.");
    case Kind::not_your_turn: return phrase("Wait for your turn.");
    case Kind::no_help_allowed: return phrase("There are no tips here.");
    case Kind::no_need_to_resign: return phrase("There is no need to resign here.");
    default: return {};
  }
}

Remark on_teaching(const play::Event& event, const Cast& cast, const Narrator& narrator) {
  const Phrase reasons = explain(event.reasons, cast);
  switch (event.kind) {
    case Kind::hint: return {phrase("Here is a hint.") + reasons, Tone::advice};
    case Kind::tip:
    case Kind::objection_explained: return {reasons, Tone::advice};
    case Kind::instruction:
    case Kind::task: return {event.detail, Tone::advice};
    case Kind::wrong_step:
      return {phrase("Not that one just now. This lesson wants: {choice}.",
                     {{"choice", narrator.label(event.action)}}),
              Tone::passing};
    case Kind::think_again: return {event.detail, Tone::bad};
    case Kind::lesson_done: return {event.detail, Tone::good};
    case Kind::good_move: return {phrase("Good move!"), Tone::good};
    case Kind::wrong_try:
      return {phrase("{choice} is not it.", {{"choice", narrator.label(event.action)}}) +
                  (reasons.empty() ? event.detail : reasons) + phrase("Try again."),
              Tone::bad};
    case Kind::solved: return {phrase("Solved!") + reasons, Tone::good};
    case Kind::solved_with_help:
      return {phrase("Right! It will count once you do it with no help.") + reasons, Tone::good};
    case Kind::second_try:
      return {narrator.tell_choice(event.action, cast.at(event.player)) +
                  phrase("Can you find something better?"),
              Tone::advice};
    case Kind::found_better:
      return {event.number == 1 ? phrase("Yes! That is the best choice.")
                                : phrase("Yes! That is a good choice."),
              Tone::good};
    default: return {};
  }
}

}  // namespace

Remark remark_on(const play::Event& event, const play::Session& session, const Narrator& narrator) {
  const Cast cast = cast_of(session.record().seats);
  if (event.is_news()) return on_news(event, cast.at(event.player), narrator);
  if (const Phrase why = why_nothing_happened(event); !why.empty()) return {why, Tone::passing};
  switch (event.kind) {
    case Kind::draw_possible:
      return {phrase("The same board has come up three times. D calls it a draw, or play on."),
              Tone::advice};
    case Kind::practice_copy:
      return {phrase("This is a practice game. The game that it came from is kept as it was.")};
    case Kind::computer_failed:
      // A bot's failure comes as whole sentences, with what helps its author to mend it.
      if (session.record().seats.at(event.player).kind() == SeatKind::bot) {
        return {event.error->why(), Tone::bad};
      }
      return {phrase("{name} cannot move: {cause}.",
                     {{"name", cast.at(event.player)}, {"cause", event.error->why()}}),
              Tone::bad};
    case Kind::winning_line:
      return {winning_line(session.advice().study.line, cast.at(event.player)), Tone::advice};
    default: return on_teaching(event, cast, narrator);
  }
}

Phrase headline(const play::Session& session) {
  if (session.is_completed()) return phrase("Well done!");
  const Phrase name = shown_name(session.record().seat_to_move());
  switch (session.waits_for()) {
    case Wait::over: return verdict(session.record());
    case Wait::paused: return phrase("{name}'s turn. Paused.", {{"name", name}});
    case Wait::computer: return phrase("{name} is thinking...", {{"name", name}});
    case Wait::coach:
      if (session.question().kind != play::Question::Kind::study) {
        return phrase("The coach is thinking...");
      }
      break;
    case Wait::others:
      if (session.record().seat_to_move().kind() != SeatKind::person) {
        return phrase("{name} is thinking...", {{"name", name}});
      }
      break;
    default: break;
  }
  return phrase("{name}'s turn.", {{"name", name}});
}

Phrase verdict(const Record& record) {
  if (!record.winning_player()) return as_sentence(play::outcome_of(record));
  // Translators: this makes "Ada wins" into a cheer.
  return phrase("{sentence}!", {{"sentence", play::outcome_of(record)}});
}

}  // namespace slidestop::wording

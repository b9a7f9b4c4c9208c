#include "app/text/events.hpp"

#include <algorithm>

#include "app/text/advice.hpp"
#include "session/summary.hpp"

namespace slidestop::app {
namespace {

using Wait = session::Session::Wait;

Phrase why_ignored(session::Ignored reason) {
  using enum session::Ignored;
  switch (reason) {
    case nothing_to_undo: return phrase("There is nothing to undo.");
    case nothing_to_redo:
      return phrase("There is nothing to redo. Redo brings back a move that you undid.");
    case no_draw_yet:
      return phrase("A draw can be called once the same board has come up three times.");
    case not_your_turn: return phrase("Wait for your turn.");
    case no_help_allowed: return phrase("There are no tips here.");
    case resign_before_pairing: return phrase("Pick a climb first. Then you can resign.");
    case no_need_to_resign: break;
  }
  return phrase("There is no need to resign here.");
}

/// Has an overload for each event type, so a missing type is a compile error.
struct EventText {
  const session::Session& session;
  const Narrator& narrator;
  bool with_figures;
  PlayerNames names = player_names(session.record().seats);

  Phrase said(const Reasons& reasons) const {
    return with_figures ? explain(reasons, names) : narrator.explain_briefly(reasons, names);
  }

  // `BoardLayer` describes an action itself, and the other three events need no text.
  Remark operator()(const session::Acted&) const { return {}; }
  Remark operator()(const session::Drawn&) const { return {}; }
  Remark operator()(const session::Helped&) const { return {}; }
  Remark operator()(const session::ValuesShown&) const { return {}; }

  Remark operator()(const session::WentBack& event) const {
    return {narrator.describe_choice(event.first_undone, names.at(event.player)) +
            phrase("That is taken back.")};
  }
  Remark operator()(const session::Reopened&) const { return {phrase("The game goes on.")}; }
  Remark operator()(const session::Conceded& event) const {
    return {phrase("{name} resigned.", {{"name", names.at(event.player)}})};
  }
  Remark operator()(const session::Proposed& event) const {
    const Phrase& name = names.at(event.player);
    return {event.undo_to ? phrase("{name} asks to take a move back.", {{"name", name}})
                          : phrase("{name} offers a draw.", {{"name", name}}),
            Tone::advice};
  }
  Remark operator()(const session::Declined& event) const {
    return {phrase("{name} says no.", {{"name", names.at(event.player)}})};
  }
  Remark operator()(const session::Reseated& event) const {
    return {phrase("{name} plays from here on.", {{"name", names.at(event.player)}})};
  }

  Remark operator()(const session::Refused& event) const {
    return {as_sentence(event.error.why()), Tone::transient};
  }
  Remark operator()(session::Ignored reason) const {
    return {why_ignored(reason), Tone::transient};
  }
  Remark operator()(const session::DrawPossible&) const {
    return {phrase("The same board has come up three times. D calls it a draw, or play on."),
            Tone::advice};
  }
  Remark operator()(const session::PracticeCopy&) const {
    return {phrase("This is a practice game. The game that it came from is kept as it was.")};
  }
  Remark operator()(const session::ComputerFailed& event) const {
    // A bot's error is whole sentences already, with details for the bot's author.
    if (session.record().seats.at(event.player).kind() == SeatKind::bot)
      return {event.error.why(), Tone::bad};
    return {phrase("{name} cannot move: {cause}.",
                   {{"name", names.at(event.player)}, {"cause", event.error.why()}}),
            Tone::bad};
  }

  Remark operator()(const session::HintGiven& event) const {
    return {phrase("Here is a hint.") + said(event.reasons), Tone::advice};
  }
  Remark operator()(const session::TipGiven& event) const {
    return {said(event.reasons), Tone::advice};
  }
  Remark operator()(const session::ObjectionExplained& event) const {
    return {said(event.reasons), Tone::advice};
  }
  Remark operator()(const session::WinningLine& event) const {
    return {winning_line(session.advice().study.line, names.at(event.winner)), Tone::advice};
  }

  Remark operator()(const session::Instruction& event) const { return {event.text, Tone::advice}; }
  Remark operator()(const session::WrongStep& event) const {
    return {phrase("Not that one just now.") + event.instruction, Tone::advice};
  }
  Remark operator()(const session::ThinkAgain& event) const {
    return {said(event.reasons) + event.text, Tone::bad};
  }
  Remark operator()(const session::AnswerShown& event) const {
    return {phrase("Best: {choice}.", {{"choice", narrator.label(event.action)}}), Tone::advice};
  }
  Remark operator()(const session::LessonDone& event) const {
    return {event.text, event.is_setback ? Tone::advice : Tone::good};
  }
  Remark operator()(const session::GoodMove&) const { return {phrase("Good move!"), Tone::good}; }
  Remark operator()(const session::WrongTry& event) const {
    return {phrase("{choice} is not it.", {{"choice", narrator.label(event.action)}}) +
                (event.reasons.empty() ? event.task : said(event.reasons)) + phrase("Try again."),
            Tone::bad};
  }
  Remark operator()(const session::Solved& event) const {
    const Phrase praise = event.with_help
                              ? phrase("Right! Get it first time, with no hint, and it will count.")
                              : phrase("Solved!");
    // The other reasons are about a danger that has passed.
    const auto main =
        std::ranges::find_if(event.reasons, [](const Claim& claim) { return reveals_best(claim); });
    const bool is_short = !with_figures && main != event.reasons.end();
    return {praise + said(is_short ? Reasons{*main} : event.reasons), Tone::good};
  }
  Remark operator()(const session::SecondTryBegun& event) const {
    return {narrator.describe_choice(event.played, names.at(session.mover())) +
                phrase("Can you find something better?"),
            Tone::advice};
  }
  Remark operator()(const session::FoundBetter& event) const {
    return {event.is_best ? phrase("Yes! That is the best choice.")
                          : phrase("Yes! That is a good choice."),
            Tone::good};
  }
};

/// The only local person is addressed as "you" if they have given no name.
bool is_addressed_as_you(const Record& record) {
  return record.seat_to_move().name == default_person_name &&
         record.seat_to_move().kind() == SeatKind::person &&
         std::ranges::count(record.seats, SeatKind::person, &Seat::kind) == 1;
}

}  // namespace

Remark remark_on(const session::Event& event, const session::Session& session,
                 const Narrator& narrator, bool with_figures) {
  return std::visit(EventText{session, narrator, with_figures}, event);
}

Phrase headline(const session::Session& session) {
  if (session.is_completed()) return phrase("Well done!");
  if (session.has_failed()) return phrase("Not quite.");
  const Phrase name = shown_name(session.record().seat_to_move());
  switch (session.waits_for()) {
    case Wait::over: return cheer(session.record());
    case Wait::paused: return phrase("{name}'s turn. Paused.", {{"name", name}});
    case Wait::computer: return phrase("{name} is thinking...", {{"name", name}});
    case Wait::coach:
      if (const auto kind = session.engine_request().kind;
          kind != session::EngineRequest::Kind::values &&
          kind != session::EngineRequest::Kind::study) {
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
  if (is_addressed_as_you(session.record())) return phrase("Your turn.");
  return phrase("{name}'s turn.", {{"name", name}});
}

Face face_after_game(const Seat& seat, bool has_won) {
  if (has_won) return seat.rung() || seat.is_person() ? Face::glad : Face::calm;
  return seat.rung() ? Face::beaten : Face::calm;
}

Phrase cheer(const Record& record) {
  const auto winner = record.winning_player();
  const bool is_lone_winner = winner && record.seats.size() > 1 &&
                              record.seats[*winner].kind() == SeatKind::person &&
                              std::ranges::count_if(record.seats, &Seat::is_person) == 1;
  return is_lone_winner ? phrase("You win!") : verdict(record);
}

Phrase verdict(const Record& record) {
  if (!record.winning_player()) return as_sentence(session::outcome_of(record));
  // Translators: this makes "Ada wins" into a cheer.
  return phrase("{sentence}!", {{"sentence", session::outcome_of(record)}});
}

}  // namespace slidestop::app

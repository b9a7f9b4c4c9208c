#include "app/text/events.hpp"

namespace slidestop::app {
namespace {

using Verb = session::Command::Verb;

PromptText yes_or_no(const YesOrNo& question) {
  return {question.title,
          question.text,
          {{question.no, U'n', Verb::no}, {question.yes, U'y', Verb::yes}}};
}

PromptText coach_prompt(const session::Prompt& prompt, const Narrator& narrator) {
  const Phrase choice = narrator.label(prompt.action);
  return {phrase("The coach says: wait!"),
          // Translators: {choice} is "Rolling", "Stopping", "Climbing 6 and 8" or "Slot 3".
          prompt.grade == Grade::blunder
              ? phrase("{choice} looks like a big mistake.", {{"choice", choice}})
              : phrase("{choice} looks like a mistake.", {{"choice", choice}}),
          {{phrase("Think again"), U'n', Verb::no},
           {phrase("See why"), U'w', Verb::why},
           {phrase("Play it anyway"), U'p', Verb::yes}}};
}

}  // namespace

PromptText prompt_text(const session::Session& session, const Narrator& narrator) {
  using Kind = session::Prompt::Kind;
  const session::Prompt& prompt = session.prompt().value();
  const PlayerNames names = player_names(session.record().seats);
  const Phrase& name = names.at(prompt.player);
  const Phrase play_on = phrase("No, play on");
  switch (prompt.kind) {
    case Kind::coach: return coach_prompt(prompt, narrator);
    case Kind::doubt:
      return yes_or_no(narrator.doubt_question(session.position(), prompt.action, names));
    case Kind::resign:
      if (prompt.player != session.mover()) {
        return yes_or_no({phrase("Resign?"),
                          phrase("If {name} gives up, {other} wins.",
                                 {{"name", name}, {"other", names.at(session.mover())}}),
                          play_on, phrase("Yes, resign")});
      }
      return yes_or_no({phrase("Resign?"), narrator.resign_warning(session.position(), names),
                        play_on, phrase("Yes, resign")});
    case Kind::undo_roll:
      return yes_or_no({phrase("Undo a roll?"),
                        phrase("You have seen those dice, so this would be a practice game."),
                        play_on, phrase("Yes, undo")});
    case Kind::draw:
      return yes_or_no({phrase("Call it a draw?"), phrase("Do you both want to stop here?"),
                        play_on, phrase("Yes, it is a draw")});
    case Kind::allow_undo:
      return yes_or_no({phrase("Allow an undo?"),
                        phrase("{name} asks to take a move back.", {{"name", name}}), play_on,
                        phrase("Yes, allow it")});
    case Kind::allow_draw:
      return yes_or_no({phrase("Call it a draw?"),
                        phrase("{name} offers a draw.", {{"name", name}}), play_on,
                        phrase("Yes, it is a draw")});
    case Kind::dice: break;
  }
  return {phrase("Your dice"),
          phrase("{name} rolls. Type the four dice, as in 1536.", {{"name", name}}),
          {}};
}

}  // namespace slidestop::app

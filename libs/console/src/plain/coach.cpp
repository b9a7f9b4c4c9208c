#include "plain/coach.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/narration.hpp"
#include "rules/text.hpp"

namespace slidestop::console {
namespace {

std::string value_words(const Choice& choice, Scale scale) {
  if (scale == Scale::turns_left) return fmt::format("about {:.2f} turns to go", choice.value);
  if (!choice.proof) {
    // An estimate must not round to a certainty.
    return fmt::format("about {:.1f} chances in 100", std::clamp(100 * choice.value, 0.1, 99.9));
  }
  const auto [outcome, moves] = *choice.proof;
  if (outcome == Proof::Outcome::draw) return "a draw with best play";
  const std::string_view verb = outcome == Proof::Outcome::win ? "wins" : "loses";
  if (moves == 1) return fmt::format("{} at once", verb);
  return moves ? fmt::format("{} with best play, in {} moves counting both sides", verb, *moves)
               : fmt::format("{} with best play", verb);
}

bool has_choice(const Position& position) {
  const auto legal = legal_actions(position);
  return std::ssize(legal) - std::ranges::count(legal, Action{cantstop::Resign{}}) > 1;
}

bool plays_anyway(Session& session, const Judgement& judgement) {
  Dialogue& dialogue = session.dialogue();
  dialogue.say(fmt::format("The coach thinks that is a {}.", name_of(judgement.grade)));
  while (true) {
    const std::string answer = lower_case(
        dialogue.ask("Press Enter to think again, type W to see why, or P to play it anyway:")
            .value_or(""));
    if (answer.empty()) return false;
    if (answer == "p" || answer == "play") return true;
    if (answer != "w" && answer != "why") {
      dialogue.say(fmt::format("{} is not one of the answers.", quote(answer)));
      continue;
    }
    session.note_tip();
    dialogue.say(fmt::format("The coach would choose {}. {}", choice_words(judgement.best),
                             judgement.comment));
  }
}

}  // namespace

void give_tip(Session& session) {
  Dialogue& dialogue = session.dialogue();
  const auto tip = session.engine().tip(session.position(), session.names(), dialogue.stop());
  if (!tip) return dialogue.say(fmt::format("There is no tip: {}.", tip.error().message));
  const Record& record = session.record();
  const bool again = !record.tips.empty() && record.tips.back() == record.history.size();
  session.note_tip();
  dialogue.say("Tip: " + tip->reason);
  if (!again) return dialogue.say("Type T again to see how good each choice is.");
  for (const Choice& choice : tip->choices) {
    dialogue.say(fmt::format("  {}: {}.", capitalised(choice_words(choice.action)),
                             value_words(choice, scale_of(session.position()))));
  }
}

bool coach_allows(Session& session, const Action& action) {
  if (!session.settings().coach || !has_choice(session.position())) return true;
  const auto judgement = session.engine().judge(session.position(), action, session.names(),
                                                session.dialogue().stop());
  return !judgement || judgement->grade < Grade::mistake || plays_anyway(session, *judgement);
}

Result<> take_with_coach(Session& session, const Action& action) {
  return coach_allows(session, action) ? session.take(action) : Result<>{};
}

}  // namespace slidestop::console

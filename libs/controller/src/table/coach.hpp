#pragma once

#include "app.hpp"

// Tips, and the coach who speaks up before a bad move.

namespace slidestop::controller {

/// The first time it asks for the best move; after that it shows or hides every choice's value.
void ask_for_tip(App& app);
void receive_tip(App& app, const Tip& tip, Pending::Kind asked_for);

/// Lets the action through, or holds it until the coach has judged it.
void consult_coach(App& app, const Action& action);
void ask_for_judgement(App& app, const Action& action, Pending::Kind kind);
void receive_judgement(App& app, const Judgement& judgement);

}  // namespace slidestop::controller

#pragma once

#include "plain/session.hpp"

namespace slidestop::console {

/// The best choice and why; the second time in a position, the value of every choice too.
void give_tip(Session& session);

/// False if the coach is on, finds the action a mistake, and talks the player out of it.
bool coach_allows(Session& session, const Action& action);

/// Takes a person's action if the coach allows.
Result<> take_with_coach(Session& session, const Action& action);

}  // namespace slidestop::console

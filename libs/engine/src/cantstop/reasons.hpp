#pragma once

#include <optional>
#include <string>

#include "engine/engine.hpp"
#include "rules/cantstop/game_master.hpp"

namespace slidestop::cantstop {

/// Says what speaks for the `best` choice, against a `rival` if there is one. The facts in it are
/// counted on the board; only the advice itself is an estimate.
std::string reason_for(const State& state, const Action& best, const std::optional<Action>& rival,
                       Names names);

}  // namespace slidestop::cantstop

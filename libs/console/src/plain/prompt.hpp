#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "plain/session.hpp"

namespace slidestop::console {

/// Asks, and deals with the letters that work at any turn: help, rules, tip, undo, quit and so on.
/// Returns any other answer in lower case; or nothing, and then the turn must be looked at afresh.
std::optional<std::string> prompt(Session& session, std::string_view question);

/// Says why an entry was wrong, if it was.
void explain(Session& session, const Result<>& outcome);

}  // namespace slidestop::console

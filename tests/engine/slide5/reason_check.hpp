#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rules/slide5/state.hpp"
#include "slide5/table/oracle.hpp"

namespace slidestop::slide5 {

/// Reads advice in which the opponent is called Blue, and holds each claim against the rules and
/// the moves' true outcomes. Returns the first sentence that is false or that it cannot read.
std::optional<std::string> find_false_sentence(std::string_view advice, const State& state,
                                               const Outcomes& truth);

}  // namespace slidestop::slide5

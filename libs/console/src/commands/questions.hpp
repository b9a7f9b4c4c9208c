#pragma once

#include <functional>
#include <string>

#include "commands/invocation.hpp"
#include "rules/record.hpp"

namespace slidestop::console {

/// The text to print, without its last newline. A game that was given as a position has no seats.
using Answerer = std::function<Result<std::string>(const Record&)>;

/// Answers the operands, or --record, or else each line of standard input. Returns the exit status.
int answer_questions(const Invocation& invocation, const Answerer& answerer);

}  // namespace slidestop::console

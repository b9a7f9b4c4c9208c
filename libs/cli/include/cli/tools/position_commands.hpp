#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "cli/tools/invocation.hpp"
#include "rules/record.hpp"

// Support for commands that take positions: from the operands, from each named record, or else from
// each line of standard input.

namespace slidestop::cli {

inline constexpr Option record_option{"record", "FILE",
                                      "use a saved game, or each in a folder; may be repeated"};
inline constexpr Option at_option{"at", "N", "with --record: go back to after N actions"};

struct PositionInput {
  Record record;       ///< A game that was given as a position has no seats.
  std::string file{};  ///< The source file, if any.
  bool is_one_of_many = false;
};

/// Returns the text to print, without its last newline.
using PositionHandler = std::function<Result<std::string>(const PositionInput&)>;

/// `batched` gathers quick answers into one write, for a handler that prints nothing itself. Either
/// way, every answer is written before more input is read.
enum class Writing : std::uint8_t { at_once, batched };

Exit answer_positions(const Invocation& invocation, const PositionHandler& handler,
                      Writing writing = Writing::at_once);

}  // namespace slidestop::cli

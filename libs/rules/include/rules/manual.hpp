#pragma once

#include <string_view>

#include "rules/game.hpp"
#include "rules/seat.hpp"

namespace slidestop {

/// The rules for a young reader: ASCII lines of at most 66 columns. A heading begins with "# ",
/// and a line of a diagram with a space.
std::string_view rules_text(Game game);

/// A line on how a computer of that level plays.
std::string_view describe_level(Game game, Level level);

namespace phrases {
Phrase describe_level(Game game, Level level);
}

}  // namespace slidestop

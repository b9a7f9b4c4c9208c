#pragma once

// The `key: value` lines of a record, which come before its actions.

#include <span>
#include <string>

#include "rules/record_text.hpp"

namespace slidestop {

/// The part of a text that says where the game begins.
struct StartText {
  int line = 0;  ///< 0 if there is none.
  std::string text{};
};

/// Whether the line has a key of a record, or the label of its actions.
bool has_record_key(Game game, const DocumentLine& line);

/// Whether the line gives the position under the key `start`.
bool gives_start(Game game, const DocumentLine& line);

/// Reads all but the position. `tags` gets the value of `profiles`, which needs the final seats.
Result<> read_setup(Game game, const Document& document, std::span<const DocumentLine> lines,
                    std::string& tags, Loaded<Record>& loaded, Annotations& annotations);

/// Derives a missing position from the players, or the reverse, and checks that they agree.
Result<> complete_setup(Game game, const StartText& start_text, int default_players,
                        Record& record);

/// A title may be anything, but a line of the game that has strayed into it gets a warning.
void check_title(Game game, const Document& document, Loaded<Record>& loaded);

}  // namespace slidestop

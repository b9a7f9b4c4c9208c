#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>

#include "rules/game.hpp"
#include "storage/folders.hpp"
#include "storage/loaded.hpp"

namespace slidestop::storage {

/// The lessons, puzzles and daily challenges that are done. An id is one word of lower-case
/// letters, digits and any of `-_.:`.
using DoneIds = std::set<std::string, std::less<>>;

/// Messages call the text by that file name.
Loaded<DoneIds> parse_progress(Game game, std::string_view text, std::string_view file_name);

/// Nothing is done if there is no file yet.
Loaded<DoneIds> load_progress(const Folders& folders, Game game);

/// Adds to what the file holds. Refuses to replace a file that has a problem.
Result<> save_progress(const Folders& folders, Game game, const DoneIds& done);

}  // namespace slidestop::storage

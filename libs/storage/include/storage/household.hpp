#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "base/document.hpp"
#include "session/household.hpp"
#include "session/summary.hpp"
#include "storage/folders.hpp"

// The profiles, and the lessons and puzzles that each has done: two files that all games share.
// Every change is applied to the file as it is at that moment, under its lock.

namespace slidestop::storage {

inline constexpr Format profiles_format{"profiles", 2, 64 * max_document_bytes};
inline constexpr Format progress_format{"progress", 3, 64 * max_document_bytes};

/// A household with no progress.
Loaded<session::Household> profiles_in(const Result<Document>& document);
Loaded<session::ProgressByOwner> progress_in(const Result<Document>& document);

/// Empty if there are no files yet.
Loaded<session::Household> load_household(const Folders& folders);

/// False until profiles have first been saved, as in a home that the first release left.
bool has_profiles(const Folders& folders);

/// Rewrites only the lines that the change affects. If a name passes to someone else, it first ties
/// what was saved under that name to its owner; only then does it call `list_games`.
Result<> change_profiles(const Folders& folders, const session::ProfileChange& change,
                         const std::function<std::vector<session::Summary>()>& list_games);

/// Saves the achievement, and returns whether it was new to that person. If two processes add the
/// same one at once, only one gets true.
Result<bool> add_achievement(const Folders& folders, const session::Profile& profile, Game game,
                             const std::string& id);

/// Adds the owner's id to each line of progress that has only a name.
Result<> identify_progress(const Folders& folders);

}  // namespace slidestop::storage

#pragma once

#include <span>
#include <string_view>

#include "base/document.hpp"
#include "session/household.hpp"
#include "storage/folders.hpp"

// The profiles, and the lessons and puzzles that each has done: two files that all games share.

namespace slidestop::storage {

inline constexpr Format profiles_format{"profiles", 1};
inline constexpr Format progress_format{"progress", 2};

/// `file_name` is only for error messages.
Loaded<std::vector<session::Profile>> parse_profiles(std::string_view text,
                                                     std::string_view file_name);
Loaded<std::vector<session::Achievement>> parse_progress(std::string_view text,
                                                         std::string_view file_name);

/// Empty if there are no files yet.
Loaded<session::Household> load_household(const Folders& folders);

/// False until profiles have first been saved, as in a home that version 1.0 left.
bool has_profiles(const Folders& folders);

/// Replaces or adds each profile's line, and leaves the other lines alone.
Result<> save_profiles(const Folders& folders, std::span<const session::Profile> profiles);

/// Saves the achievement, and returns whether it was new to that person. If two processes add the
/// same one at once, only one gets true.
Result<bool> add_achievement(const Folders& folders, const session::Profile& profile, Game game,
                             const std::string& id);

}  // namespace slidestop::storage

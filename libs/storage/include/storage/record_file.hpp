#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "rules/record.hpp"
#include "storage/folders.hpp"
#include "storage/loaded.hpp"

// A record as text. assets/docs/files.md describes the format.

namespace slidestop::storage {

std::string record_text(const Record& record);

/// An error if the set-up cannot be read or is another game's. If the actions are cut off or one
/// is wrong, the record holds those before it. Messages call the text by that file name.
Result<Loaded<Record>> parse_record(Game game, std::string_view text, std::string_view file_name);

Result<Loaded<Record>> read_record(Game game, const std::filesystem::path& file);

/// Saves a copy where a player asked, and returns its full path. `~` is the home folder, and in a
/// folder the copy gets a name of its own. A file that is already there is an error.
Result<std::filesystem::path> save_copy(const Folders& folders, const Record& record,
                                        std::string_view destination);

}  // namespace slidestop::storage

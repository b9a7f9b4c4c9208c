#pragma once

#include <string_view>

#include "rules/record_text.hpp"
#include "storage/folders.hpp"

namespace slidestop::storage {

/// Whether a file of that name in a folder of games is taken for a record.
bool is_record_name(std::string_view name);

/// Reads the file, and applies any later changes from its journal.
Result<Loaded<Record>> read_record(Game game, const Path& file, Annotations* annotations = nullptr);

/// Saves a copy at a path that the player typed, and returns the full path. `~` is the home folder.
/// If the path is a folder, a file name is generated. An existing file is an error.
Result<Path> save_copy(const Folders& folders, const Record& record, std::string_view destination);

}  // namespace slidestop::storage

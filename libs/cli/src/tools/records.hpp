#pragma once

#include <span>
#include <string>
#include <vector>

#include "storage/record_file.hpp"

// The saved games that a command line names.

namespace slidestop::cli {

/// Whether an operand is meant as a file or a folder, and not as part of a position.
bool looks_like_file(const std::string& operand);

/// The given paths, with each folder replaced by its `.txt` files, sorted by name.
Result<std::vector<os::Path>> record_files(std::span<const std::string> paths);

/// Reports skipped lines and truncation on standard error.
void report_problems(const Loaded<Record>& loaded);

/// `storage::read_record`, and then `report_problems`.
Result<Loaded<Record>> read_and_warn(Game game, const os::Path& file);

}  // namespace slidestop::cli

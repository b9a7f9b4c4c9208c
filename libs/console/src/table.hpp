#pragma once

#include <cstdint>
#include <filesystem>
#include <stop_token>
#include <string>

#include "rules/result.hpp"

// Building the solved table, for `slide5 solve` and for a plain game against `perfect`.

namespace slidestop::console {

/// "1.2 GB", "350 MB".
std::string size_words(std::uint64_t bytes);

/// A sentence on the time, memory and disk that it takes.
std::string table_cost_words();

/// Shows its progress as a bar if that is wanted and can be seen, and otherwise as a line for
/// each tenth.
Result<> build_table_with_progress(const std::filesystem::path& folder, bool wants_bar,
                                   const std::stop_token& stop);

}  // namespace slidestop::console

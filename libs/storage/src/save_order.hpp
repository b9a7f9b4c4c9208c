#pragma once

#include <cstdint>

#include "storage/folders.hpp"

// Each save of a game gets a number that is higher than any before it in that folder, so that the
// records themselves say which is newest. A hidden file holds the highest.

namespace slidestop::storage {

/// Higher than the folder's highest, and no lower than `at_least`.
std::int64_t next_order(const Path& folder, std::int64_t at_least);

/// For a number found in a record, which may have come from another machine.
void raise_order(const Path& folder, std::int64_t order);

}  // namespace slidestop::storage

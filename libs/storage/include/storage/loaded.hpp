#pragma once

#include <optional>
#include <vector>

#include "base/result.hpp"

namespace slidestop::storage {

/// What could be read of a file. Each error names the file, the line and the cause.
template <typename Value>
struct Loaded {
  Value value{};
  std::optional<Error> problem = std::nullopt;  ///< Why the rest could not be read.
  std::vector<Error> warnings{};                ///< Lines that were passed over, and are kept.
};

}  // namespace slidestop::storage

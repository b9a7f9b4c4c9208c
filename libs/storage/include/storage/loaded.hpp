#pragma once

#include <optional>

#include "rules/result.hpp"

namespace slidestop::storage {

/// What could be read of a file, and what was wrong with the rest.
template <typename Value>
struct Loaded {
  Value value{};
  std::optional<Error> problem = std::nullopt;  ///< Names the file, the line and the cause.
};

}  // namespace slidestop::storage

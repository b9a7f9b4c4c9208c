#pragma once

#include <cstdlib>
#include <string_view>

namespace slidestop {

/// Empty if the variable is not set.
inline std::string_view environment_variable(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace slidestop

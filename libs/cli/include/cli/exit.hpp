#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"

// How a program ends, and the output that must not fail in silence.

namespace slidestop::cli {

inline constexpr int exit_bad_input = 1;
inline constexpr int exit_wrong_usage = 2;

/// The program has nothing more to do than say this and end: help, the version or an error.
struct Exit {
  int status = 0;
  std::string text{};

  /// Prints the text, to standard error unless the status is 0, and returns the status. If the text
  /// cannot be written, the status is never 0.
  int report() const;
};

Exit version_exit(std::string_view program);
Exit usage_exit(std::string_view program, std::string_view problem);
Exit error_exit(const Error& error);

/// Writes to standard output at once.
Result<> print(std::string_view text);

/// Writes to standard error at once. If that fails, there is nobody left to tell.
void print_stderr(std::string_view text);

}  // namespace slidestop::cli

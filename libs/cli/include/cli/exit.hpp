#pragma once

#include <string>
#include <string_view>

#include "base/result.hpp"

// Exit statuses, and output whose write errors must be reported.

namespace slidestop::cli {

inline constexpr int exit_bad_input = 1;
inline constexpr int exit_wrong_usage = 2;

/// A final message and an exit status: help, the version or an error.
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

/// Writes to standard output, unbuffered.
Result<> print(std::string_view text);

/// Writes to standard error, unbuffered. A failure is ignored, since it cannot be reported.
void print_stderr(std::string_view text);

}  // namespace slidestop::cli

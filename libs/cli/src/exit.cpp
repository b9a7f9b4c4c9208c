#include "cli/exit.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "os/descriptor.hpp"

namespace slidestop::cli {

int Exit::report() const {
  if (status != 0) {
    print_stderr(text);
    return status;
  }
  const auto printed = print(text);
  return printed ? 0 : error_exit(printed.error()).report();
}

Exit version_exit(std::string_view program) {
  return {0, std::string(program) + " (Slide & Stop) " SLIDESTOP_VERSION "\n"};
}

Exit usage_exit(std::string_view program, std::string_view problem) {
  const std::string name(program);
  return {exit_wrong_usage, fmt::format("{}: {}\nTry '{} --help'.\n", name, problem, name)};
}

Exit error_exit(const Error& error) {
  return {exit_bad_input, fmt::format("error: {}\n", error.message)};
}

Result<> print(std::string_view text) {
  if (os::write_all(STDOUT_FILENO, text)) return {};
  const Phrase cause = os::describe_errno();
  return Error{ErrorKind::unavailable, "cannot write the answer: " + cause.english()};
}

void print_stderr(std::string_view text) { os::write_all(STDERR_FILENO, text); }

}  // namespace slidestop::cli

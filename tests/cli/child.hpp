#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>

#include "os/descriptor.hpp"
#include "storage/sandbox.hpp"

namespace slidestop::test {

struct Transcript {
  int status = 0;      ///< As a shell reports it.
  int signal = 0;      ///< The signal that killed the process, if any.
  std::string text{};  ///< Standard output and error together.
};

/// A shell command with pipes to it. It runs in its own home folder, with this build's programs on
/// the PATH.
class Child {
 public:
  Child(const std::filesystem::path& home, const std::string& command_line);

  void type(std::string_view text) const;
  void wait_for(std::string_view part);

  /// The signal reaches the program only if the command line starts it with `exec`.
  void signal(int number) const;

  /// Closes the child's stdin, and waits for it and every process that shares its output.
  Transcript finish();

 private:
  bool read_more();

  pid_t id_ = -1;
  os::Descriptor input_;
  os::Descriptor output_;
  std::string text_;
};

struct Shell : Sandbox {
  Transcript run(const std::string& command_line, std::string_view input = "") const;

  /// Runs a command line that must succeed, and returns its output.
  std::string out(const std::string& command_line, std::string_view input = "") const;

  /// Writes a record whose set-up has these lines, and the actions after them.
  void put_record(const std::string& file, const std::string& setup,
                  const std::string& actions) const;
};

int occurrences(std::string_view text, std::string_view part);

}  // namespace slidestop::test

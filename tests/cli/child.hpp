#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>

#include "os/descriptor.hpp"
#include "storage/sandbox.hpp"

namespace slidestop::test {

struct Transcript {
  int status = 0;      ///< As a shell has it.
  int signal = 0;      ///< The one that it died by, if any.
  std::string text{};  ///< Standard output and error together.
};

/// A shell's command line, with pipes to it. It runs in a home folder of its own, and finds the
/// programs of this build.
class Child {
 public:
  Child(const std::filesystem::path& home, const std::string& command_line);

  void type(std::string_view text) const;
  void wait_for(std::string_view part);

  /// It reaches the program only if the command line has `exec` before that.
  void signal(int number) const;

  /// Ends its input, and waits until it and everything that shares its output have ended.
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

  /// The text of a command line that must succeed.
  std::string out(const std::string& command_line, std::string_view input = "") const;

  /// Writes a record whose set-up has these lines, and the actions after them.
  void put_record(const std::string& file, const std::string& setup,
                  const std::string& actions) const;
};

int occurrences(std::string_view text, std::string_view part);

}  // namespace slidestop::test

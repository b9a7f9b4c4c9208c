#pragma once

#include <sys/types.h>
#include <termios.h>

#include <chrono>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "controller/input.hpp"
#include "os/descriptor.hpp"

namespace slidestop::e2e {

using Clock = std::chrono::steady_clock;

/// Long enough for a sanitizer on a busy machine. Only a failing test waits this long.
inline constexpr std::chrono::seconds wait_timeout{30};

struct CommandLine {
  std::vector<std::string> words;
  std::map<std::string, std::string> environment;
  std::filesystem::path folder;
  Size size{};
  bool controls_terminal = true;  ///< If false, a hangup sends the program no signal.
  bool sends_replies = true;      ///< If false, a Window leaves replying to queries to the test.
};

/// A thread's CPU time, which other load on the machine hardly affects.
double busy_milliseconds(const std::filesystem::path& thread);

/// A program on its own pseudo-terminal. Standard error is captured separately, so that a
/// sanitizer's report is not lost with the screen. The destructor kills the program.
class Process {
 public:
  explicit Process(const CommandLine& command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t id() const { return id_; }
  Clock::time_point started_at() const { return started_at_; }
  void type(std::string_view bytes) const;
  void resize(Size size) const;
  void signal(int number) const;
  void hang_up();

  /// Simulates a terminal that nobody reads, with all its buffers full.
  void block_output() const;

  /// The next output, or nothing if the deadline or the program's end comes first.
  std::optional<std::string> read(Clock::time_point deadline);

  bool is_hung_up() const { return !master_; }
  bool has_read_its_input() const;

  /// The typed input that the program did not read, which a shell would get. Blocks until there is
  /// some.
  std::string unread_input() const;
  bool has_ended() const { return !error_pipe_; }

  /// Each thread's folder under /proc, the main thread's first.
  std::vector<std::filesystem::path> threads() const;

  /// Reads until the program ends, and returns its exit status, or minus the fatal signal's number.
  /// Kills the program if it runs past the timeout.
  int wait();

  const std::string& errors() const { return errors_; }

  termios modes() const;

  /// Whether line editing, echo and the rest are as they were before the start.
  bool has_original_modes() const;

 private:
  os::Descriptor master_;
  os::Descriptor slave_;
  os::Descriptor error_pipe_;
  termios original_modes_{};
  pid_t id_ = 0;
  Clock::time_point started_at_;
  std::optional<int> status_;
  std::string errors_;
};

}  // namespace slidestop::e2e

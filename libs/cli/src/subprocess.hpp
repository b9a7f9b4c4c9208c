#pragma once

#include <sys/types.h>

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "base/line_buffer.hpp"
#include "os/descriptor.hpp"

namespace slidestop::cli {

inline constexpr std::string_view shell_path = "/bin/sh";

/// How long a child gets to exit by itself.
inline constexpr int exit_grace_ms = 200;

struct BotReply {
  enum class Kind : std::uint8_t { text, too_long, ended, timed_out, stopped };
  Kind kind = Kind::text;
  std::string text{};
};

/// A shell command with pipes to its stdin and from its stdout. It runs in its own process group,
/// which is killed when this object is destroyed or this process dies.
class Subprocess {
 public:
  using ErrorLineHandler = std::function<void(std::string_view)>;

  /// `on_error_line` gets each line of the child's stderr.
  explicit Subprocess(ErrorLineHandler on_error_line) : on_error_line_(std::move(on_error_line)) {}
  Subprocess(const Subprocess&) = delete;
  Subprocess& operator=(const Subprocess&) = delete;
  ~Subprocess();

  /// An error if we lack the descriptors, memory or processes. A command that the shell cannot
  /// find is no error: its output ends at once.
  Result<> start(const std::string& command);

  /// Never blocks. If the child has stopped reading, the line is dropped.
  void send(const std::string& line);

  /// Waits for the next line of the child's stdout. The reply is `ended` if that is closed, or if
  /// the child has failed and left it open in another process.
  BotReply receive(int timeout_ms, const std::stop_token& stop);

  /// The next line of the child's stdout, if it is there already.
  std::optional<InputLine> waiting_line();

  /// How many of the bytes that were sent the child has yet to read.
  std::size_t unread_bytes() const;
  bool has_read_input() const { return unread_bytes() < sent_bytes_; }

  /// The status from `waitpid`, if the child exits within that time.
  std::optional<int> wait_status(int timeout_ms);

 private:
  /// Polls the child's stdout and stderr, and reads what is ready. False on a timeout.
  bool poll_output(int milliseconds);
  void forward_errors();

  ErrorLineHandler on_error_line_;
  os::Descriptor watchdog_pipe_;
  os::Descriptor input_;
  os::Descriptor
      input_read_end_;  ///< Only this end of a pipe tells how full it is on every system.
  os::Descriptor output_;
  os::Descriptor errors_;
  LineBuffer output_lines_;
  LineBuffer error_lines_;
  std::size_t sent_bytes_ = 0;
  pid_t group_ = -1;
  pid_t child_ = -1;
  std::optional<int> wait_status_;
};

}  // namespace slidestop::cli

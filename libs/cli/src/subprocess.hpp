#pragma once

#include <sys/types.h>

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string>

#include "base/line_buffer.hpp"
#include "os/descriptor.hpp"
#include "string_view"

namespace slidestop::cli {

inline constexpr std::string_view shell_path = "/bin/sh";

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
  void send(const std::string& line) const;

  /// Waits for the next line of the child's stdout.
  BotReply receive(int timeout_ms, const std::stop_token& stop);

 private:
  /// Polls the child's stdout and stderr, and reads what is ready. False on a timeout.
  bool poll_output(int milliseconds);
  void forward_errors();

  ErrorLineHandler on_error_line_;
  os::Descriptor watchdog_pipe_;
  os::Descriptor input_;
  os::Descriptor output_;
  os::Descriptor errors_;
  LineBuffer output_lines_;
  LineBuffer error_lines_;
  pid_t group_ = -1;
};

}  // namespace slidestop::cli

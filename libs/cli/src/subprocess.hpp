#pragma once

#include <sys/types.h>

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string>

#include "base/line_buffer.hpp"
#include "os/descriptor.hpp"

namespace slidestop::cli {

struct BotReply {
  enum class Kind : std::uint8_t { text, too_long, ended, timed_out, stopped };
  Kind kind = Kind::text;
  std::string text{};
};

/// A shell command with a pipe to it and a pipe from it. It runs in a process group of its own,
/// all of which ends with this object, or with this program if that is killed.
class Subprocess {
 public:
  using ErrorLineHandler = std::function<void(std::string_view)>;

  /// The listener gets the lines of its standard error. Without one, it shares ours.
  explicit Subprocess(ErrorLineHandler on_error_line) : on_error_line_(std::move(on_error_line)) {}
  Subprocess(const Subprocess&) = delete;
  Subprocess& operator=(const Subprocess&) = delete;
  ~Subprocess();

  /// An error if we lack the descriptors, memory or processes. A command that the shell cannot
  /// find is no error: its output ends at once.
  Result<> start(const std::string& command);

  /// Never waits. A program that has stopped reading does not get the line.
  void send(const std::string& line) const;

  /// The next line of its output.
  BotReply receive(int timeout_ms, const std::stop_token& stop);

 private:
  /// Waits that long for either stream, and reads what has come. False if nothing has.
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

#pragma once

#include <sys/types.h>

#include <string>

#include "io/line_reader.hpp"
#include "io/pipe.hpp"

namespace slidestop::console {

/// A shell command with a pipe to it and a pipe from it. It runs in a process group of its own,
/// all of which ends with this object, or with this program if that is killed.
class Subprocess {
 public:
  /// A command that cannot be started is one whose output ends at once.
  explicit Subprocess(const std::string& command);
  ~Subprocess();

  /// Never waits. A program that has stopped reading does not get the line.
  void send(const std::string& line) const;

  LineReader& output() { return reader_; }

 private:
  Pipe lifeline_;
  Pipe input_;
  Pipe output_;
  LineReader reader_;
  pid_t group_ = -1;
};

}  // namespace slidestop::console

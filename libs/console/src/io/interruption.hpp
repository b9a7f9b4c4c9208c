#pragma once

#include <future>
#include <stop_token>
#include <thread>

namespace slidestop::console {

/// As a shell reports a program that Ctrl-C ended.
inline constexpr int exit_interrupted = 130;

/// Turns Ctrl-C, SIGTERM and a hangup into a request to stop, and a closed pipe or a file size
/// limit into a failed write. Make it before any other thread. It is for the rest of the program's
/// life: the signals stay blocked afterwards.
class Interruption {
 public:
  Interruption();
  ~Interruption();

  std::stop_token token() const { return source_.get_token(); }

 private:
  std::stop_source source_;
  std::promise<void> finished_;
  std::thread watcher_;
};

}  // namespace slidestop::console

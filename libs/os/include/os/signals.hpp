#pragma once

#include <csignal>
#include <initializer_list>
#include <optional>
#include <utility>
#include <vector>

#include "os/descriptor.hpp"

namespace slidestop::os {

/// While this object lives, signal handlers write to a pipe. The event loop therefore handles
/// signals between events, and cannot miss one that arrives just before it sleeps. Only one
/// instance may exist.
///
/// SIGINT, SIGTERM and SIGHUP are always handled, unless they were being ignored. Blocked output
/// cannot delay them: soon after one arrives, a blocked stdout or stderr is sent to /dev/null.
/// SIGPIPE and SIGXFSZ are ignored, so the write fails instead.
class Signals {
 public:
  explicit Signals(WakePipe wake_pipe, std::initializer_list<int> others = {});
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;
  ~Signals();

  int descriptor() const { return wake_pipe_.descriptor(); }

  struct Received {
    std::optional<int> termination;  ///< A signal that asks the program to end.
    bool suspended = false;
    bool continued = false;
    bool resized = false;
  };

  /// The signals received since the last call.
  Received take() const;

 private:
  void handle(int number, void (*handler)(int));

  WakePipe wake_pipe_;
  std::vector<std::pair<int, struct sigaction>> previous_actions_;
};

/// Stops the program as Ctrl-Z would have, and returns when it is continued.
void suspend();

/// Call this in every thread but the event loop's. Then, after SIGCONT, the loop sees all the
/// signals that were sent while the process was stopped.
void block_signals_in_this_thread();

/// Ends the process by SIGINT; call it after cleaning up. A shell loop stops only if its child died
/// of that signal.
[[noreturn]] void die_by_interrupt();

}  // namespace slidestop::os

#pragma once

#include <csignal>
#include <initializer_list>
#include <optional>
#include <utility>
#include <vector>

#include "os/descriptor.hpp"

namespace slidestop::os {

/// While this lives, signals ring a doorbell, so a loop meets them between two events and cannot
/// miss one that comes just before it sleeps. There can be only one.
///
/// It always takes Ctrl-C, SIGTERM and a hangup, unless they were being ignored. Output that nobody
/// reads cannot keep one of those waiting: soon after it, a stuck standard output is given up.
/// A closed pipe or a limit on the size of files becomes a write that fails.
class Signals {
 public:
  explicit Signals(WakePipe wake_pipe, std::initializer_list<int> others = {});
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;
  ~Signals();

  int descriptor() const { return wake_pipe_.descriptor(); }

  struct Received {
    std::optional<int> termination;  ///< The number of one that asks the program to end.
    bool suspended = false;
    bool continued = false;
    bool resized = false;
  };

  /// What has come since the last call.
  Received take() const;

 private:
  void handle(int number, void (*handler)(int));

  WakePipe wake_pipe_;
  std::vector<std::pair<int, struct sigaction>> previous_actions_;
};

/// Stops the program as Ctrl-Z would have, and returns when it is continued.
void suspend();

/// For every thread but the loop's. Then the loop, when it is continued, finds all the signals that
/// were sent while it was stopped.
void block_signals_in_this_thread();

/// Ends the program by Ctrl-C's signal, once it has tidied up. A shell's loop stops only for that.
[[noreturn]] void die_by_interrupt();

}  // namespace slidestop::os

#pragma once

#include <array>
#include <csignal>
#include <optional>

#include "pipe.hpp"

namespace slidestop::runtime {

/// While this lives, signals become bytes in a pipe, so the loop meets them between two events and
/// cannot miss one that comes just before it sleeps.
class Signals {
 public:
  Signals();
  Signals(const Signals&) = delete;
  Signals& operator=(const Signals&) = delete;
  ~Signals();

  int descriptor() const { return pipe_.descriptor(); }

  struct Received {
    std::optional<int> ending;  ///< The number of one that asks the program to end.
    bool suspended = false;
    bool continued = false;
    bool resized = false;
  };

  /// What has come since the last call.
  Received take() const;

  /// Stops the program as Ctrl-Z would have, and returns when it is continued.
  static void suspend();

  /// For every thread but the loop's. Then the loop, when it is continued, finds all that were sent
  /// while it was stopped.
  static void block_in_this_thread();

 private:
  static constexpr std::array handled{SIGINT, SIGTERM, SIGHUP, SIGWINCH, SIGTSTP, SIGCONT};

  Pipe pipe_;
  std::array<struct sigaction, handled.size()> earlier_actions_{};
};

}  // namespace slidestop::runtime

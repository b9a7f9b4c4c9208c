#pragma once

#include <array>
#include <csignal>
#include <string>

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

  /// The numbers of the signals since the last call, a byte each.
  std::string take() const { return pipe_.drain(); }

  /// Stops the program as Ctrl-Z would have, and returns when it is continued.
  static void suspend();

 private:
  static constexpr std::array handled{SIGINT, SIGTERM, SIGHUP, SIGWINCH, SIGTSTP, SIGCONT};

  Pipe pipe_;
  std::array<struct sigaction, handled.size()> earlier_actions_{};
};

}  // namespace slidestop::runtime

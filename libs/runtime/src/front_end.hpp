#pragma once

#include <cstdint>
#include <optional>

namespace slidestop::runtime {

/// What a front end is waiting for, besides signals and the other threads.
struct PollRequest {
  bool for_input = true;
  std::optional<std::int64_t> until = std::nullopt;  ///< On the steady clock.
};

/// The curses or the plain front end, as the event loop drives it.
class FrontEnd {
 public:
  virtual ~FrontEnd() = default;

  /// Handles pending input and shows the result. Returns the exit status when it is time to quit.
  virtual std::optional<int> advance() = 0;
  virtual PollRequest poll_request() const = 0;

  /// A signal is ending the program. Returns the exit status.
  virtual int interrupt(int signal_number) = 0;

  /// Ctrl-Z is about to stop the program.
  virtual void on_suspend() {}

  /// Called after SIGCONT. False if the front end needs the terminal and is not in the foreground.
  virtual bool on_resume() { return true; }
  virtual void on_resize() {}
};

}  // namespace slidestop::runtime

#pragma once

#include <cstdint>
#include <optional>

namespace slidestop::runtime {

/// What a front end is waiting for, besides signals and the other threads.
struct PollRequest {
  bool for_input = true;
  std::optional<std::int64_t> until = std::nullopt;  ///< On the steady clock.
};

/// The full screen or the plain prompts, as the loop drives them.
class FrontEnd {
 public:
  virtual ~FrontEnd() = default;

  /// Takes in what has come and shows the result. Returns the exit status once it is time to end.
  virtual std::optional<int> advance() = 0;
  virtual PollRequest poll_request() const = 0;

  /// A signal is ending the program. Returns the exit status.
  virtual int interrupt(int signal_number) = 0;

  /// Ctrl-Z is about to stop the program.
  virtual void on_suspend() {}

  /// The program has been continued. False if it cannot go on without the terminal.
  virtual bool on_resume() { return true; }
  virtual void on_resize() {}
};

}  // namespace slidestop::runtime

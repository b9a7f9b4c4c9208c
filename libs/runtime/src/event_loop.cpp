#include "event_loop.hpp"

#include <unistd.h>

namespace slidestop::runtime {
namespace {

/// SIGCONT does not always mean `fg`: after `kill` we must exit, and after `bg` stop again.
std::optional<int> wait_for_foreground(FrontEnd& front_end, const os::Signals& signals) {
  while (true) {
    if (const auto termination = signals.take().termination) return termination;
    if (front_end.on_resume()) return std::nullopt;
    raise(SIGSTOP);
  }
}

/// Returns the termination signal, if one has arrived.
std::optional<int> handle_signals(FrontEnd& front_end, SystemServices& services,
                                  const os::Signals& signals) {
  const os::Signals::Received received = signals.take();
  if (received.termination) return received.termination;
  if (received.suspended) {
    front_end.on_suspend();
    services.set_suspended(true);
    services.wait_for_disk(2000);
    os::suspend();
    services.set_suspended(false);
  }
  if (received.suspended || received.continued) return wait_for_foreground(front_end, signals);
  if (received.resized) front_end.on_resize();
  return std::nullopt;
}

void sleep(const PollRequest& request, SystemServices& services, const os::Signals& signals) {
  os::PollSet polls;
  if (request.for_input) polls.add(STDIN_FILENO);
  if (request.until) polls.wake_by(*request.until);
  polls.add(signals.descriptor());
  services.sleep(polls);
}

}  // namespace

int run_loop(FrontEnd& front_end, SystemServices& services, const os::Signals& signals) {
  while (true) {
    if (const auto termination = handle_signals(front_end, services, signals)) {
      return front_end.interrupt(*termination);
    }
    if (const auto status = front_end.advance()) return *status;
    sleep(front_end.poll_request(), services, signals);
  }
}

}  // namespace slidestop::runtime

#include "event_loop.hpp"

#include <unistd.h>

namespace slidestop::runtime {
namespace {

/// Being continued is not always `fg`: after `kill` we must end, and after `bg` go on waiting.
std::optional<int> come_back(FrontEnd& front_end, const os::Signals& signals) {
  while (true) {
    if (const auto ending = signals.take().ending) return ending;
    if (front_end.come_back()) return std::nullopt;
    raise(SIGSTOP);
  }
}

/// Returns the number of a signal that ends the program, if one has come.
std::optional<int> meet_signals(FrontEnd& front_end, SystemServices& services,
                                const os::Signals& signals) {
  const os::Signals::Received received = signals.take();
  if (received.ending) return received.ending;
  if (received.suspended) {
    front_end.step_aside();
    services.wait_for_disk(2000);
    os::suspend();
  }
  if (received.suspended || received.continued) return come_back(front_end, signals);
  if (received.resized) front_end.follow_resize();
  return std::nullopt;
}

void sleep(const Wait& wait, SystemServices& services, const os::Signals& signals) {
  os::PollSet polls;
  if (wait.for_input) polls.add(STDIN_FILENO);
  if (wait.until) polls.wake_by(*wait.until);
  polls.add(signals.descriptor());
  services.sleep(polls);
}

}  // namespace

int run_loop(FrontEnd& front_end, SystemServices& services, const os::Signals& signals) {
  while (true) {
    if (const auto ending = meet_signals(front_end, services, signals)) {
      return front_end.interrupt(*ending);
    }
    if (const auto status = front_end.advance()) return *status;
    sleep(front_end.wait(), services, signals);
  }
}

}  // namespace slidestop::runtime

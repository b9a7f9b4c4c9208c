#include "cli/tools/interruption.hpp"

#include <poll.h>

#include <array>
#include <optional>
#include <thread>

#include "os/signals.hpp"

namespace slidestop::cli {
namespace {

/// Sleeps until a termination signal arrives, or `finished` is woken.
std::optional<int> wait_for_termination(const os::Signals& signals, const os::WakePipe& finished) {
  while (true) {
    std::array<pollfd, 2> watched{
        {{signals.descriptor(), POLLIN, 0}, {finished.descriptor(), POLLIN, 0}}};
    poll(watched.data(), watched.size(), -1);
    const auto termination = signals.take().termination;
    if (termination || watched[1].revents != 0) return termination;
  }
}

}  // namespace

Exit run_until_interrupted(const std::function<Exit(const std::stop_token&)>& job) {
  auto wake_pipe = os::WakePipe::open();
  if (!wake_pipe) return error_exit(wake_pipe.error());
  const auto finished = os::WakePipe::open();
  if (!finished) return error_exit(finished.error());
  const os::Signals signals(*std::move(wake_pipe));

  std::stop_source stop;
  std::optional<int> termination;
  int status = 0;
  {
    const std::jthread watcher([&](const std::stop_token& job_is_over) {
      const std::stop_callback wake(job_is_over, [&] { finished->wake(); });
      termination = wait_for_termination(signals, *finished);
      if (termination) stop.request_stop();
    });
    status = job(stop.get_token()).report();
  }
  if (termination == SIGINT) os::die_by_interrupt();
  return {termination ? exit_interrupted : status};
}

}  // namespace slidestop::cli

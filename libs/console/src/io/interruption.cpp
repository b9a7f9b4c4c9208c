#include "io/interruption.hpp"

#include <pthread.h>

#include <csignal>
#include <cstdlib>

namespace slidestop::console {
namespace {

sigset_t stopping_signals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  struct sigaction hangup {};
  sigaction(SIGHUP, nullptr, &hangup);
  const bool under_nohup = hangup.sa_handler == SIG_IGN;
  if (!under_nohup) sigaddset(&signals, SIGHUP);
  return signals;
}

}  // namespace

Interruption::Interruption() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  const sigset_t signals = stopping_signals();
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  watcher_ = std::thread([this, signals, finished = finished_.get_future()] {
    int received = 0;
    sigwait(&signals, &received);
    source_.request_stop();
    // A program that is stuck, writing to a pipe that nobody reads perhaps, must still end.
    if (finished.wait_for(std::chrono::seconds(5)) == std::future_status::timeout) {
      std::_Exit(exit_interrupted);
    }
  });
}

Interruption::~Interruption() {
  pthread_kill(watcher_.native_handle(), SIGINT);
  finished_.set_value();
  watcher_.join();
}

}  // namespace slidestop::console

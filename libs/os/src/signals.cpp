#include "os/signals.hpp"

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sys/time.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cstdlib>

#include "os/portable.hpp"

namespace slidestop::os {
namespace {

constexpr std::array termination_signals{SIGINT, SIGTERM, SIGHUP};

// A global, because a signal handler has no other way to find the pipe.
std::atomic<const WakePipe*> signal_pipe = nullptr;

void set_alarm(int microseconds) {
  const itimerval timer{{0, microseconds}, {0, microseconds}};
  setitimer(ITIMER_REAL, &timer, nullptr);
}

void forward(int number) {
  if (const WakePipe* wake_pipe = signal_pipe) wake_pipe->wake(static_cast<char>(number));
}

void forward_termination(int number) {
  forward(number);
  set_alarm(400'000);
}

/// The interrupted write is restarted, and then goes to /dev/null.
void discard_blocked_output(int) {
  const int saved_errno = errno;
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
    pollfd output{stream, POLLOUT, 0};
    if (poll_device(output, 0) != 0) continue;
    const int dev_null = open("/dev/null", O_WRONLY);
    dup2(dev_null, stream);
    close(dev_null);
  }
  errno = saved_errno;
}

}  // namespace

Signals::Signals(WakePipe wake_pipe, std::initializer_list<int> others)
    : wake_pipe_(std::move(wake_pipe)) {
  signal_pipe = &wake_pipe_;
  for (const int number : termination_signals) handle(number, forward_termination);
  for (const int number : others) handle(number, forward);
  std::signal(SIGALRM, SIG_DFL);
  handle(SIGALRM, discard_blocked_output);
  for (const int number : {SIGPIPE, SIGXFSZ}) std::signal(number, SIG_IGN);
}

Signals::~Signals() {
  set_alarm(0);
  for (const auto& [number, action] : previous_actions_) sigaction(number, &action, nullptr);
  signal_pipe = nullptr;
}

void Signals::handle(int number, void (*handler)(int)) {
  struct sigaction previous {};
  sigaction(number, nullptr, &previous);
  // A signal that the parent ignored, as nohup does, stays ignored.
  if (previous.sa_handler == SIG_IGN) return;
  struct sigaction action {};
  action.sa_handler = handler;
  action.sa_flags = SA_RESTART;
  sigaction(number, &action, nullptr);
  previous_actions_.emplace_back(number, previous);
}

Signals::Received Signals::take() const {
  Received received;
  for (const char number : wake_pipe_.drain()) {
    switch (number) {
      case SIGTSTP: received.suspended = true; break;
      case SIGCONT: received.continued = true; break;
      case SIGWINCH: received.resized = true; break;
      default: received.termination = number;
    }
  }
  return received;
}

void suspend() {
  struct sigaction default_action {};
  struct sigaction ours {};
  default_action.sa_handler = SIG_DFL;
  sigaction(SIGTSTP, &default_action, &ours);
  raise(SIGTSTP);
  sigaction(SIGTSTP, &ours, nullptr);
}

void block_signals_in_this_thread() {
  sigset_t blocked{};
  sigemptyset(&blocked);
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGWINCH, SIGTSTP, SIGCONT, SIGALRM}) {
    sigaddset(&blocked, number);
  }
  pthread_sigmask(SIG_BLOCK, &blocked, nullptr);
}

void die_by_interrupt() {
  std::signal(SIGINT, SIG_DFL);
  sigset_t interrupt{};
  sigemptyset(&interrupt);
  sigaddset(&interrupt, SIGINT);
  pthread_sigmask(SIG_UNBLOCK, &interrupt, nullptr);
  raise(SIGINT);
  std::_Exit(128 + SIGINT);
}

}  // namespace slidestop::os

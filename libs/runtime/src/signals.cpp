#include "signals.hpp"

#include <atomic>

namespace slidestop::runtime {
namespace {

// A handler has no other way to find its pipe.
std::atomic<const Pipe*> signal_pipe = nullptr;

void forward_signal(int number) {
  if (const Pipe* pipe = signal_pipe) pipe->send(static_cast<char>(number));
}

}  // namespace

Signals::Signals() {
  signal_pipe = &pipe_;
  struct sigaction action {};
  action.sa_handler = forward_signal;
  action.sa_flags = SA_RESTART;
  for (std::size_t index = 0; index < handled.size(); ++index) {
    sigaction(handled[index], &action, &earlier_actions_[index]);
  }
  // A file that may grow no more should fail to save, as on a full disk, and not end the game.
  std::signal(SIGXFSZ, SIG_IGN);
}

Signals::~Signals() {
  for (std::size_t index = 0; index < handled.size(); ++index) {
    sigaction(handled[index], &earlier_actions_[index], nullptr);
  }
  signal_pipe = nullptr;
}

Signals::Received Signals::take() const {
  Received received;
  for (const char number : pipe_.drain()) {
    switch (number) {
      case SIGTSTP: received.suspended = true; break;
      case SIGCONT: received.continued = true; break;
      case SIGWINCH: received.resized = true; break;
      default: received.ending = number;
    }
  }
  return received;
}

void Signals::block_in_this_thread() {
  sigset_t blocked{};
  sigemptyset(&blocked);
  for (const int number : handled) sigaddset(&blocked, number);
  pthread_sigmask(SIG_BLOCK, &blocked, nullptr);
}

void Signals::suspend() {
  struct sigaction usual {};
  struct sigaction ours {};
  usual.sa_handler = SIG_DFL;
  sigaction(SIGTSTP, &usual, &ours);
  raise(SIGTSTP);
  sigaction(SIGTSTP, &ours, nullptr);
}

}  // namespace slidestop::runtime

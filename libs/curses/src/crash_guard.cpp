#include "crash_guard.hpp"

#include <unistd.h>

#include <array>
#include <csignal>

namespace slidestop::curses {
namespace {

constexpr std::array fatal_signals{SIGSEGV, SIGBUS, SIGILL,  SIGFPE,  SIGABRT, SIGTRAP,
                                   SIGQUIT, SIGSYS, SIGXCPU, SIGUSR1, SIGUSR2};

/// Global and of fixed size, because a signal handler can use nothing else.
struct Rescue {
  std::array<char, 256> text;
  std::size_t length;
  termios modes;
  std::array<struct sigaction, fatal_signals.size()> earlier_actions;
  std::array<char, 1 << 16> stack;  ///< The usual one may be what has overflowed.
} rescue;

void restore_earlier_actions() {
  for (std::size_t index = 0; index < fatal_signals.size(); ++index) {
    sigaction(fatal_signals[index], &rescue.earlier_actions[index], nullptr);
  }
}

void restore_and_die(int number) {
  [[maybe_unused]] const auto written = write(STDOUT_FILENO, rescue.text.data(), rescue.length);
  tcsetattr(STDIN_FILENO, TCSANOW, &rescue.modes);
  restore_earlier_actions();
  raise(number);
}

}  // namespace

CrashGuard::CrashGuard(std::string_view restoring_text, const termios& modes) {
  rescue.length = restoring_text.copy(rescue.text.data(), rescue.text.size());
  rescue.modes = modes;
  stack_t stack{};
  sigaltstack(nullptr, &stack);
  if ((stack.ss_flags & SS_DISABLE) != 0) {
    stack = {};
    stack.ss_sp = rescue.stack.data();
    stack.ss_size = rescue.stack.size();
    sigaltstack(&stack, nullptr);
  }

  struct sigaction action {};
  action.sa_handler = restore_and_die;
  action.sa_flags = SA_ONSTACK;
  for (std::size_t index = 0; index < fatal_signals.size(); ++index) {
    struct sigaction& earlier = rescue.earlier_actions[index];
    sigaction(fatal_signals[index], nullptr, &earlier);
    if (earlier.sa_handler != SIG_IGN) sigaction(fatal_signals[index], &action, nullptr);
  }
}

CrashGuard::~CrashGuard() { restore_earlier_actions(); }

}  // namespace slidestop::curses

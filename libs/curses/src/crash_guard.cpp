#include "crash_guard.hpp"

#include <unistd.h>

#include <array>
#include <csignal>

namespace slidestop::curses {
namespace {

constexpr std::array fatal_signals{SIGSEGV, SIGBUS, SIGILL,  SIGFPE,  SIGABRT, SIGTRAP,
                                   SIGQUIT, SIGSYS, SIGXCPU, SIGUSR1, SIGUSR2};

/// Global and of fixed size, because a signal handler can use nothing else.
struct CrashState {
  std::array<char, 256> text;
  std::size_t length;
  termios modes;
  std::array<struct sigaction, fatal_signals.size()> previous_actions;
  std::array<char, 1 << 16> stack;  ///< An alternate stack, in case the main stack overflowed.
} crash_state;

void restore_previous_actions() {
  for (std::size_t index = 0; index < fatal_signals.size(); ++index) {
    sigaction(fatal_signals[index], &crash_state.previous_actions[index], nullptr);
  }
}

void restore_and_die(int number) {
  [[maybe_unused]] const auto written =
      write(STDOUT_FILENO, crash_state.text.data(), crash_state.length);
  tcsetattr(STDIN_FILENO, TCSANOW, &crash_state.modes);
  restore_previous_actions();
  raise(number);
}

}  // namespace

CrashGuard::CrashGuard(std::string_view reset_sequence, const termios& modes) {
  crash_state.length = reset_sequence.copy(crash_state.text.data(), crash_state.text.size());
  crash_state.modes = modes;
  stack_t stack{};
  sigaltstack(nullptr, &stack);
  if ((stack.ss_flags & SS_DISABLE) != 0) {
    stack = {};
    stack.ss_sp = crash_state.stack.data();
    stack.ss_size = crash_state.stack.size();
    sigaltstack(&stack, nullptr);
  }

  struct sigaction action {};
  action.sa_handler = restore_and_die;
  action.sa_flags = SA_ONSTACK;
  for (std::size_t index = 0; index < fatal_signals.size(); ++index) {
    struct sigaction& previous = crash_state.previous_actions[index];
    sigaction(fatal_signals[index], nullptr, &previous);
    if (previous.sa_handler != SIG_IGN) sigaction(fatal_signals[index], &action, nullptr);
  }
}

CrashGuard::~CrashGuard() { restore_previous_actions(); }

}  // namespace slidestop::curses

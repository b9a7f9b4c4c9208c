#pragma once

#include <termios.h>

#include <string_view>

namespace slidestop::curses {

/// While this exists, a fatal signal first writes `reset_sequence` to the terminal and restores
/// `modes`, and then takes its usual course. Only one instance may exist.
class CrashGuard {
 public:
  CrashGuard(std::string_view reset_sequence, const termios& modes);
  CrashGuard(const CrashGuard&) = delete;
  CrashGuard& operator=(const CrashGuard&) = delete;
  ~CrashGuard();
};

}  // namespace slidestop::curses

#pragma once

#include <termios.h>

#include <string_view>

namespace slidestop::curses {

/// While this lives, a fatal signal first sends that text to the terminal and restores those modes,
/// and then takes its usual course. There can be only one.
class CrashGuard {
 public:
  CrashGuard(std::string_view reset_sequence, const termios& modes);
  CrashGuard(const CrashGuard&) = delete;
  CrashGuard& operator=(const CrashGuard&) = delete;
  ~CrashGuard();
};

}  // namespace slidestop::curses

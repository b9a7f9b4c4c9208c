#pragma once

#include <functional>
#include <stop_token>

#include "cli/exit.hpp"

namespace slidestop::cli {

/// As a shell reports a program that Ctrl-C ended.
inline constexpr int exit_interrupted = 130;

/// Runs a job, and turns Ctrl-C, SIGTERM and a hangup into a request that it stop. What it has to
/// say is then printed at once. After Ctrl-C the program dies by that signal, so that a shell's
/// loop ends too.
Exit run_until_interrupted(const std::function<Exit(const std::stop_token&)>& job);

}  // namespace slidestop::cli

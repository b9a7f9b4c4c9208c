#pragma once

#include <functional>
#include <stop_token>

#include "cli/exit.hpp"

namespace slidestop::cli {

/// The status that a shell reports after SIGINT.
inline constexpr int exit_interrupted = 130;

/// Runs a job, turning SIGINT, SIGTERM and SIGHUP into a stop request, and prints the job's `Exit`
/// text at once. After SIGINT the process dies of that signal, so that a shell loop ends too.
Exit run_until_interrupted(const std::function<Exit(const std::stop_token&)>& job);

}  // namespace slidestop::cli

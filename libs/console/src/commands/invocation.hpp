#pragma once

#include <cstdint>
#include <string_view>

#include "arguments.hpp"
#include "storage/folders.hpp"

namespace slidestop::console {

/// One run of a command.
struct Invocation {
  Game game;
  Arguments arguments;  ///< The command's name is not among the operands.
  std::uint64_t seed;   ///< From --seed, or fresh.
  storage::Folders folders;

  // These print the message and return the exit status.
  int wrong_usage(std::string_view problem) const;
  static int failure(const Error& error);
};

// Each returns the exit status.
int run_state(const Invocation& invocation);
int run_move(const Invocation& invocation);
int run_analyse(const Invocation& invocation);
int run_review(const Invocation& invocation);
int run_match(const Invocation& invocation);
int run_bench(const Invocation& invocation);
int run_solve(const Invocation& invocation);

}  // namespace slidestop::console

#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "console/flags.hpp"

// What the games' flags and the commands' options have in common.

namespace slidestop::console {

struct Arguments {
  std::map<std::string_view, std::string> options{};  ///< Of one given twice, the last counts.
  std::vector<std::string> operands{};

  bool has(std::string_view name) const { return options.contains(name); }
  std::optional<std::string> value(std::string_view name) const;

  /// The value of an option, or the fallback if it was not given.
  Result<int> number(std::string_view name, int fallback, int lowest, int highest) const;

  Result<std::optional<std::uint64_t>> seed() const;
};

Result<Arguments> parse_arguments(std::span<const Option> known, std::vector<std::string> words);

std::uint64_t fresh_seed();

/// A line for each option, for --help.
std::string options_help(std::span<const Option> options);
std::string levels_help(Game game);
Exit version_exit(std::string_view program);
Exit usage_exit(std::string_view program, std::string_view problem);

}  // namespace slidestop::console

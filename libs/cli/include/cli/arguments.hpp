#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/game.hpp"

// Option tables, which drive both command-line parsing and --help.

namespace slidestop::cli {

struct Option {
  std::string_view name;   ///< Without its dashes.
  std::string_view value;  ///< "FILE", or empty if it takes none.
  std::string_view summary;
};

inline constexpr Option help_option{"help", "", "show this help"};
inline constexpr Option version_option{"version", "", "show the version"};
inline constexpr Option tell_legal_option{"tell-legal", "",
                                          "send exec: players what the state command prints"};

struct Arguments {
  struct Given {
    std::string_view name;
    std::string value;
  };
  std::vector<Given> options{};
  std::vector<std::string> operands{};

  bool has(std::string_view name) const { return value(name).has_value(); }

  /// If the option was given more than once, the last value wins.
  std::optional<std::string> value(std::string_view name) const;
  std::vector<std::string> values(std::string_view name) const;

  /// The value of an option, or the fallback if it was not given.
  Result<int> number(std::string_view name, int fallback, int lowest, int highest) const;

  Result<std::optional<std::uint64_t>> seed() const;
};

Result<Arguments> parse_arguments(std::span<const Option> known, std::vector<std::string> words);

/// A line of --help: a term, and what it means.
std::string help_line(std::string_view term, std::string_view summary);
std::string options_help(std::span<const Option> options);

/// The levels and the rivals, a line for each kind.
std::string computers_help(Game game);

}  // namespace slidestop::cli

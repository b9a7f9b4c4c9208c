#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "net/invitation.hpp"

// The flags for network play.

namespace slidestop::cli {

struct NetworkFlags {
  enum class Mode : std::uint8_t { none, host, join, watch, serve, guest, club };

  Mode mode = Mode::none;
  std::optional<net::Address> listen = std::nullopt;
  std::optional<net::Address> server = std::nullopt;
  net::Invitation invitation{};
  std::vector<std::string> names{};  ///< The local players' names, with --join.
  bool allows_tips = false;
  int clock = 0;
  std::optional<std::string> removed_member = std::nullopt;  ///< With `club`.
  std::string club_pass{};  ///< With `guest`: it makes them a member. Read from a file, not a flag.
};

inline constexpr Option listen_option{"listen", "ADDRESS:PORT",
                                      "where to listen; port 0 takes a free one"};
inline constexpr Option server_option{"server", "HOST:PORT",
                                      "host and look for tables on this server"};

std::vector<Option> network_options();

/// Refuses flags that do not go together.
Result<NetworkFlags> network_flags_from(const Arguments& arguments);

/// Whether an entry of `--players` reserves a seat for a remote player, with `--host`.
bool is_guest_seat(std::string_view text);

}  // namespace slidestop::cli

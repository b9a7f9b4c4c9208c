#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "session/game_session.hpp"

// Definitions shared by client and server. assets/docs/protocol.md describes the protocol.

namespace slidestop::net {

/// On the steady clock.
using Milliseconds = std::int64_t;
inline constexpr Milliseconds never = INT64_MAX;

inline constexpr int protocol_version = 1;
inline constexpr std::size_t max_line_length = 1024;
inline constexpr int max_game_actions = 3000;  ///< Further actions are refused.
inline constexpr int max_clock_seconds = 3600;
inline constexpr int max_pace = 3000;
inline constexpr int phrase_count = 12;

/// Why someone is not at a table.
enum class Refusal : std::uint8_t {
  // A host sends these.
  version,
  nonsense,
  busy,
  wrong_code,
  full,
  declined,
  closed,     ///< The table no longer exists.
  elsewhere,  ///< The same player has connected again.

  // A guest detects these locally.
  unreachable,
  none_discovered,  ///< No host on the local network replied.
  unknown_name,
  not_loopback,
};

/// What holds for everyone at a table.
struct TableRules {
  bool allows_help = false;
  int clock = 0;  ///< The seconds that each choice may take, or 0 for no limit.
};

/// A table's game as one client sees it: that client's own seats are of the kind `person`.
struct TableSnapshot {
  Record record{};
  TableRules rules{};
  session::Seats vacant{};

  bool has_begun() const { return vacant.none(); }
};

/// A table's public entry in a list. Its number is not secret, and is unrelated to its code.
struct Listing {
  int number = 0;
  Game game{};
  int vacant = 0;
  std::vector<std::string> names{};
  bool operator==(const Listing&) const = default;
};

}  // namespace slidestop::net

#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "session/game_session.hpp"

// What both ends of a connection know. assets/docs/protocol.md describes the lines between them.

namespace slidestop::net {

/// On the steady clock.
using Milliseconds = std::int64_t;
inline constexpr Milliseconds never = INT64_MAX;

inline constexpr int protocol_version = 1;
inline constexpr std::size_t max_line_length = 1024;
inline constexpr int max_game_actions = 3000;  ///< In actions.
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
  closed,     ///< The table is no more.
  elsewhere,  ///< The same player has come in by another connection.

  // A guest finds these out alone.
  nobody_there,
  nobody_near,  ///< The search of the local network had no answer.
  unknown_name,
  not_loopback,
};

/// What holds for everyone at a table.
struct TableRules {
  bool allows_help = false;
  int clock = 0;  ///< The seconds that each choice may take, or 0 for no limit.
};

/// A table's game as one visitor sees it: their own seats are of the kind `person`.
struct TableSnapshot {
  Record record{};
  TableRules rules{};
  session::Seats vacant{};

  bool has_begun() const { return vacant.none(); }
};

/// A table as a stranger may see it. Its number is no secret, and is no part of its code.
struct Listing {
  int number = 0;
  Game game{};
  int vacant = 0;
  std::vector<std::string> names{};
  bool operator==(const Listing&) const = default;
};

}  // namespace slidestop::net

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

inline constexpr int protocol_version = 2;
inline constexpr std::size_t max_line_length = 1024;
inline constexpr int max_game_actions = 3000;  ///< Further actions are refused.
inline constexpr int max_clock_seconds = 3600;
inline constexpr int max_pace = 3000;
inline constexpr int phrase_count = 12;

/// Strangers see an animal in place of a name. The protocol sends it by its number.
inline constexpr int animal_count = 10;

/// Someone who has not answered in this time is shown as away.
inline constexpr Milliseconds silence_timeout = 2500;

/// How long a game that nobody is at is kept, and how long a club's member may take over a move.
inline constexpr int days_kept = 180;
inline constexpr int days_to_move = 14;

/// A member of a club. Numbers begin at 1, and are never reused.
using MemberId = int;
inline constexpr MemberId no_member = 0;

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

  removed,  ///< From the table by its owner, or from the club by its operator.

  // A guest detects these locally.
  seat_not_found,  ///< A host answered, but it does not have our table.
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

/// What anyone may know of a table. Its number is not secret, and is unrelated to its code.
struct Listing {
  int number = 0;
  Game game{};
  int vacant = 0;
  int animal = 0;  ///< Of its owner.
  bool operator==(const Listing&) const = default;
};

/// A table as a member of a club sees it.
struct ClubGame {
  /// The most urgent comes first.
  enum class Status : std::uint8_t {
    own_turn,
    ended,      ///< The member has not seen the end.
    challenge,  ///< Someone has asked this member to play.
    their_turn,
    not_begun,   ///< The member waits for someone to take a seat.
    invitation,  ///< Any member may sit down.
  };

  int number = 0;
  Game game{};
  Status status{};
  std::string token{};               ///< Of the member's seat, if they have one.
  std::vector<std::string> names{};  ///< Of the other people.
};

struct Standing {
  Game game{};
  std::string name{};
  int rating = 0;
  int won = 0;
  int drawn = 0;
  int lost = 0;
};

}  // namespace slidestop::net

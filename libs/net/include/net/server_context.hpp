#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "net/invitation.hpp"
#include "net/protocol.hpp"

// What a server and its tables depend on.

namespace slidestop::net {

/// Identifies a connection. Never reused.
using ConnectionId = std::int64_t;

/// The club's own file is stored as the table with this number.
inline constexpr int club_file_number = 0;

class Club;

/// The dice, the engines, the disk and the log. The runtime implements this, and tests fake it.
class ServerServices {
 public:
  virtual ~ServerServices() = default;

  virtual const session::Tutor& tutor(Game game) const = 0;

  /// Seconds since 1970.
  virtual std::int64_t date() const = 0;

  /// Cryptographically secure random bits.
  virtual std::uint64_t random_bits() = 0;

  /// Asynchronous: the reply goes to `Server::receive`.
  virtual void think(int table, int id, const session::EngineRequest& request) = 0;

  /// Once `store` or `append` returns true, the text survives a kill. Appending is the quicker.
  virtual bool store(int table, std::string_view text) = 0;
  virtual bool append(int table, std::string_view text) = 0;
  virtual void discard(int table) = 0;

  /// Saves a finished game between members. Saving it again changes nothing.
  virtual void archive(const Record& record) = 0;

  /// Where another machine can reach this server.
  virtual Address public_address() const = 0;

  virtual void log(const std::string& line) = 0;
};

struct OutgoingMessage {
  ConnectionId to = 0;
  std::string lines{};
  bool is_last = false;  ///< Close the connection after sending.
};

/// Allows a burst of events, and after that one per interval.
class RateLimiter {
 public:
  RateLimiter(int burst, Milliseconds interval)
      : slack_((burst - 1) * interval), interval_(interval) {}

  Milliseconds ready_at() const { return spent_until_ - slack_; }

  /// False if the limit is exceeded.
  bool try_acquire(Milliseconds now) {
    if (now < ready_at()) return false;
    spent_until_ = std::max(spent_until_, now) + interval_;
    return true;
  }

 private:
  Milliseconds slack_;
  Milliseconds interval_;
  Milliseconds spent_until_ = 0;
};

/// What the tables of one server share.
struct ServerContext {
  ServerServices& services;
  Milliseconds now = 0;
  Club* club = nullptr;  ///< Null at a player's own host.
  std::vector<OutgoingMessage> outbox{};
  std::vector<ConnectionId> refused_peers{};  ///< Refused, but not yet removed by the server.

  void send(ConnectionId peer, std::string lines) { outbox.push_back({peer, std::move(lines)}); }
  void refuse(ConnectionId peer, Refusal refusal);
};

}  // namespace slidestop::net

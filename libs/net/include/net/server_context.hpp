#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "net/protocol.hpp"

// What a server and its tables have around them.

namespace slidestop::net {

/// One connection. No two ever have the same.
using ConnectionId = std::int64_t;

/// The dice, the engines, the disk and the log. The runtime provides it, and a test a stand-in.
class ServerServices {
 public:
  virtual ~ServerServices() = default;

  virtual const session::Tutor& tutor(Game game) const = 0;

  /// Seconds since 1970.
  virtual std::int64_t date() const = 0;

  /// Bits that nobody can foresee.
  virtual std::uint64_t random_bits() = 0;

  /// The answer goes to `Server::receive`, later.
  virtual void think(int table, int id, const session::EngineRequest& request) = 0;

  /// When these two return true, a kill can no longer lose the text.
  virtual bool store(int table, std::string_view text) = 0;
  virtual bool append(int table, std::string_view text) = 0;
  virtual void discard(int table) = 0;

  virtual void log(const std::string& line) = 0;
};

struct OutgoingMessage {
  ConnectionId to = 0;
  std::string lines{};
  bool is_last = false;  ///< The connection is closed after it.
};

/// Lets something happen so many times in a rush, and after that at a steady rate.
class RateLimiter {
 public:
  RateLimiter(int burst, Milliseconds interval)
      : slack_((burst - 1) * interval), interval_(interval) {}

  Milliseconds ready_at() const { return spent_until_ - slack_; }

  /// False if it is too soon.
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
  std::vector<OutgoingMessage> outbox{};
  std::vector<ConnectionId>
      refused_peers{};  ///< Those who have had their last letter, and are still known.

  void send(ConnectionId peer, std::string lines) { outbox.push_back({peer, std::move(lines)}); }
  void refuse(ConnectionId peer, Refusal refusal);
};

}  // namespace slidestop::net

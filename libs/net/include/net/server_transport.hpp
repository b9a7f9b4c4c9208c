#pragma once

#include <map>

#include "net/connection.hpp"
#include "net/discovery.hpp"
#include "net/server.hpp"

namespace slidestop::net {

/// Joins a server to the network.
class Hosting {
 public:
  Hosting(Server& server, os::Descriptor listener);

  /// One that works for a guest, so never 0.0.0.0.
  Address public_address() const;

  /// Where a program on this machine finds it.
  Endpoint own_endpoint() const;

  /// Sends the server's letters, and says what to wait for.
  void watch(os::Watchlist& list, Milliseconds now);
  void advance(const os::Watchlist& list, Milliseconds now);

 private:
  void accept_visitors(Milliseconds now);
  void send_letters();

  Server& server_;
  os::Descriptor listener_;
  Endpoint listening_at_;
  Beacon beacon_;
  std::map<Visitor, Connection> connections_;
  Visitor last_visitor_ = 0;
  Milliseconds accepts_at_ = 0;
};

}  // namespace slidestop::net

#pragma once

#include <map>

#include "net/connection.hpp"
#include "net/discovery.hpp"
#include "net/server.hpp"

namespace slidestop::net {

/// Joins a server to the network.
class ServerTransport {
 public:
  ServerTransport(Server& server, os::Descriptor listener);

  /// One that works for a guest, so never 0.0.0.0.
  Address public_address() const;

  /// Where a program on this machine finds it.
  Endpoint own_endpoint() const;

  /// Sends the server's letters, and says what to wait for.
  void watch(os::PollSet& polls, Milliseconds now);
  void advance(const os::PollSet& polls, Milliseconds now);

 private:
  void accept_connections(Milliseconds now);
  void send_messages();

  Server& server_;
  os::Descriptor listener_;
  Endpoint listening_at_;
  DiscoveryResponder responder_;
  std::map<ConnectionId, Connection> connections_;
  ConnectionId last_id_ = 0;
  Milliseconds accepts_at_ = 0;
};

}  // namespace slidestop::net

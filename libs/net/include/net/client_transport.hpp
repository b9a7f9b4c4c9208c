#pragma once

#include <optional>
#include <vector>

#include "net/client.hpp"
#include "net/connection.hpp"
#include "net/discovery.hpp"

namespace slidestop::net {

/// Joins a client to the network: it finds the host, and calls again whenever it is cut off.
class ClientTransport {
 public:
  explicit ClientTransport(JoinRequest join_request) : client_(std::move(join_request)) {}
  ClientTransport(const ClientTransport&) = delete;
  ClientTransport& operator=(const ClientTransport&) = delete;
  ~ClientTransport();

  /// Nothing happens until one of these two is called. The endpoints are tried in turn.
  void connect(const std::vector<Endpoint>& endpoints);
  void connect_by_discovery(Milliseconds now);

  /// Sends what the client has to say, and says what to wait for.
  void watch(os::PollSet& polls);

  /// Says whether there may be something new to show.
  bool advance(const os::PollSet& polls, Milliseconds now);

  Client& client() { return client_; }

  /// The one that is being called.
  const Endpoint& endpoint() const { return endpoint_; }

 private:
  void add_candidates(const std::vector<Endpoint>& endpoints);
  bool read_lines(const os::PollSet& polls, Milliseconds now);
  void disconnect(Milliseconds now);
  void connect_next(Milliseconds now);

  Client client_;
  std::optional<DiscoveryProbe> probe_;
  Milliseconds discovery_deadline_ = never;
  std::vector<Endpoint> candidates_;
  std::size_t tried_ = 0;
  Refusal failure_ = Refusal::nobody_there;  ///< For when there is no one left to try.
  Endpoint endpoint_;
  std::optional<Connection> connection_;
  Milliseconds connect_at_ = never;
  Milliseconds greeting_deadline_ = never;  ///< Unless we have been greeted by then.
  Milliseconds retry_delay_ = 0;
};

}  // namespace slidestop::net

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
  void call(const std::vector<Endpoint>& endpoints);
  void call_whoever_is_near(Milliseconds now);

  /// Sends what the client has to say, and says what to wait for.
  void watch(os::PollSet& polls);

  /// Says whether there may be something new to show.
  bool advance(const os::PollSet& polls, Milliseconds now);

  Client& client() { return client_; }

  /// The one that is being called.
  const Endpoint& endpoint() const { return endpoint_; }

 private:
  void note(const std::vector<Endpoint>& endpoints);
  bool listen(const os::PollSet& polls, Milliseconds now);
  void hang_up(Milliseconds now);
  void dial_next(Milliseconds now);

  Client client_;
  std::optional<DiscoveryProbe> probe_;
  Milliseconds probes_until_ = never;
  std::vector<Endpoint> candidates_;
  std::size_t tried_ = 0;
  Refusal failure_ = Refusal::nobody_there;  ///< For when there is no one left to try.
  Endpoint endpoint_;
  std::optional<Connection> connection_;
  Milliseconds dials_at_ = never;
  Milliseconds hangs_up_at_ = never;  ///< Unless we have been greeted by then.
  Milliseconds pause_ = 0;
};

}  // namespace slidestop::net

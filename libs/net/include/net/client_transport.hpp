#pragma once

#include <optional>
#include <vector>

#include "net/client.hpp"
#include "net/connection.hpp"
#include "net/discovery.hpp"

namespace slidestop::net {

/// Runs a Client over a socket: finds the host, and reconnects whenever the connection drops.
class ClientTransport {
 public:
  /// With `may_search`, a host that is no longer at its address is sought on the local network.
  explicit ClientTransport(JoinRequest join_request, bool may_search = false)
      : client_(std::move(join_request)), may_search_(may_search) {}
  ClientTransport(const ClientTransport&) = delete;
  ClientTransport& operator=(const ClientTransport&) = delete;
  ~ClientTransport();

  /// Call one of these two to start. The endpoints are tried in order.
  void connect(const std::vector<Endpoint>& endpoints, Milliseconds now);
  void connect_by_discovery(Milliseconds now);

  /// Sends the client's pending lines, and adds what to wait for to `polls`.
  void watch(os::PollSet& polls);

  /// Returns whether there may be something new to show.
  bool advance(const os::PollSet& polls, Milliseconds now);

  Client& client() { return client_; }
  const Client& client() const { return client_; }

  /// Whether a search found the host, so that it may not be at the address that was given.
  bool was_discovered() const { return was_discovered_; }

  /// The endpoint that is connected, or being tried.
  const Endpoint& endpoint() const { return endpoint_; }

 private:
  void add_candidates(const std::vector<Endpoint>& endpoints);
  bool read_lines(const os::PollSet& polls, Milliseconds now);
  void handle_refusal(Client::State before);
  void start_search(Milliseconds now);
  Milliseconds deadline() const;
  void disconnect(Milliseconds now);
  void connect_next(Milliseconds now);

  Client client_;
  bool may_search_;
  bool was_discovered_ = false;
  std::optional<DiscoveryProbe> probe_;
  Milliseconds discovery_deadline_ = never;
  std::vector<Endpoint> candidates_;
  std::size_t known_ = 0;  ///< The first so many candidates were given, and not discovered.
  std::size_t tried_ = 0;
  Refusal failure_ = Refusal::unreachable;  ///< Reported once all candidates have failed.
  Endpoint endpoint_;
  std::optional<Connection> connection_;
  Milliseconds connect_at_ = never;
  Milliseconds connected_at_ = 0;
  Milliseconds retry_delay_ = 0;
};

}  // namespace slidestop::net

#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "net/connection.hpp"
#include "net/discovery.hpp"
#include "net/lobby_client.hpp"

namespace slidestop::net {

/// Keeps each known host's lobby up to date while a player is choosing.
class TableSearch {
 public:
  /// Without `uses_discovery`, only the hosts passed to `add_hosts` are queried.
  TableSearch(Credentials credentials, bool uses_discovery);
  void add_hosts(const std::vector<Endpoint>& hosts);

  void watch(os::PollSet& polls);

  /// Returns whether `lobbies` or `has_looked` may have changed.
  bool advance(const os::PollSet& polls, Milliseconds now);

  std::vector<Lobby> lobbies() const;

  /// The client for the lobby at that address, or null if the host has gone.
  LobbyClient* client_at(const Address& address);

  /// Whether a host has replied, or enough time has passed for any to reply.
  bool has_looked() const;

 private:
  struct Source {
    Endpoint endpoint;
    LobbyClient client;
    bool is_explicit = false;  ///< A discovered host is dropped when it stops replying.
    std::optional<Connection> connection = std::nullopt;
  };

  void add(const Endpoint& host, bool is_explicit);
  static bool read_lines(Source& source, const os::PollSet& polls);
  static void request_list(Source& source);
  static int rank(const Source& source);

  Credentials credentials_;
  std::optional<DiscoveryProbe> probe_;
  std::map<std::string, Source> sources_;
  Milliseconds next_refresh_at_ = 0;
  bool has_looked_ = false;
};

}  // namespace slidestop::net

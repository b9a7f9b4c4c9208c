#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "net/connection.hpp"
#include "net/discovery.hpp"
#include "net/lobby.hpp"

namespace slidestop::net {

/// Keeps each known host's list of tables up to date while a player is choosing.
class TableSearch {
 public:
  /// Without `uses_discovery`, only the hosts passed to `add_hosts` are queried.
  explicit TableSearch(bool uses_discovery);
  void add_hosts(const std::vector<Endpoint>& hosts);

  void watch(os::PollSet& polls) const;

  /// Returns whether `lobbies` or `has_looked` may have changed.
  bool advance(const os::PollSet& polls, Milliseconds now);

  std::vector<Lobby> lobbies() const;

  /// Whether a host has replied, or enough time has passed for any to reply.
  bool has_looked() const { return has_looked_; }

 private:
  struct Source {
    Endpoint endpoint;
    bool is_explicit = false;  ///< A discovered host is dropped when it stops replying.
    std::optional<Connection> connection = std::nullopt;
    std::optional<Lobby> lobby = std::nullopt;
    Lobby partial{};
  };

  void add(const Endpoint& host, bool is_explicit);
  static bool read_lines(Source& source, const os::PollSet& polls);
  static void request_list(Source& source);

  std::optional<DiscoveryProbe> probe_;
  std::map<std::string, Source> sources_;
  Milliseconds next_refresh_at_ = 0;
  bool has_looked_ = false;
};

}  // namespace slidestop::net

#pragma once

#include "app/online/network.hpp"
#include "net/client_transport.hpp"
#include "server_host.hpp"
#include "socket_user.hpp"

namespace slidestop::runtime {

/// At a player's own host, the number of the table that they sit at.
inline constexpr int own_table = 1;

/// A connection to a table over a socket, with the ticket needed to reconnect.
class SocketTableConnection final : public app::TableConnection, public SocketUser {
 public:
  /// A watcher's ticket has no token. `server_host` is set if we host the table.
  SocketTableConnection(Registry& socket_users, const storage::Folders& folders,
                        storage::Ticket ticket, net::JoinRequest join_request,
                        std::unique_ptr<ServerHost> server_host, bool may_search);
  ~SocketTableConnection() override;

  void discover_host();
  void on_resolved(const std::vector<net::Endpoint>& endpoints) override;
  void set_suspended(bool is_suspended) override;
  void watch(os::PollSet& polls) override;
  bool advance(const os::PollSet& polls) override;

  net::Client& client() override { return transport_.client(); }
  net::Address address() const override;
  bool is_hosted_here() const override { return server_host_ != nullptr; }
  void leave() override;

 private:
  void update_ticket();
  bool is_ticket_obsolete();

  const storage::Folders& folders_;
  storage::Ticket ticket_;
  std::optional<storage::Ticket> saved_;
  bool has_left_ = false;
  std::unique_ptr<ServerHost> server_host_;
  net::ClientTransport transport_;
};

}  // namespace slidestop::runtime

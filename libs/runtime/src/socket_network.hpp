#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/online/network.hpp"
#include "cli/flags/network_flags.hpp"
#include "os/worker.hpp"
#include "server_host.hpp"
#include "socket_user.hpp"
#include "storage/tables.hpp"

namespace slidestop::runtime {

/// The real network. It has no socket until a player hosts, joins or looks for tables, unless a
/// guest has yet to fetch the ending of a game that was hosted here.
class SocketNetwork final : public app::Network {
 public:
  SocketNetwork(cli::NetworkFlags flags, const storage::Folders& folders,
                const app::GameModules& modules, os::Mailbox& mailbox)
      : flags_(std::move(flags)), folders_(folders), modules_(modules), mailbox_(mailbox) {}

  void watch(os::PollSet& polls);

  /// Returns whether the app may have something new to show.
  bool advance(const os::PollSet& polls);
  void set_suspended(bool is_suspended);

  Result<std::unique_ptr<app::TableConnection>> connect(app::TableRequest request) override;
  std::string token_for(const Record& record) override;
  std::unique_ptr<app::TableBrowser> browse_tables(const std::optional<net::Address>& address,
                                                   const Seat& person) override;
  void ring_bell() override;

 private:
  bool is_ssh_guest() const { return flags_.mode == cli::NetworkFlags::Mode::guest; }
  std::optional<net::Address> allowed_address(const std::optional<net::Address>& address) const;
  std::vector<storage::Ticket> tickets() const;
  std::vector<storage::Ticket> memberships_of(ProfileId profile) const;
  std::optional<storage::Ticket> ticket_for(const app::TableRequest& request) const;
  std::string member_token_for(const app::TableRequest& request) const;
  Result<std::unique_ptr<app::TableConnection>> host(storage::Ticket ticket,
                                                     net::JoinRequest join_request);
  Result<std::unique_ptr<ServerHost>> start_server(const std::optional<net::Address>& required,
                                                   const std::string& earlier) const;
  void add_endings(ServerHost& server_host, int port) const;
  void serve_endings();
  void look_up(const net::Address& address, SocketUser& user);

  const cli::NetworkFlags flags_;
  const storage::Folders& folders_;
  const app::GameModules& modules_;
  os::Mailbox& mailbox_;
  SocketUser::Registry socket_users_;

  /// These hold finished tables, which are in no list, until their guests have come back.
  std::vector<std::unique_ptr<ServerHost>> ending_hosts_;
  bool may_have_endings_ = true;
  os::Worker resolver_;
};

}  // namespace slidestop::runtime

#pragma once

#include <vector>

#include "app/core/game_module.hpp"
#include "app/online/network.hpp"
#include "cli/flags/network_flags.hpp"
#include "os/worker.hpp"
#include "socket_user.hpp"
#include "storage/tables.hpp"

namespace slidestop::runtime {

/// The real network. It has no socket until a player hosts, joins or looks for tables.
class SocketNetwork final : public app::Network {
 public:
  SocketNetwork(cli::NetworkFlags flags, const storage::Folders& folders,
                const app::GameModules& modules, os::Mailbox& mailbox)
      : flags_(std::move(flags)), folders_(folders), modules_(modules), mailbox_(mailbox) {}

  void watch(os::PollSet& polls);

  /// Returns whether the app may have something new to show.
  bool advance(const os::PollSet& polls);

  Result<std::unique_ptr<app::TableConnection>> connect(app::TableRequest request) override;
  bool has_reserved_seat(std::uint64_t game_id, const std::vector<std::string>& names) override;
  std::unique_ptr<app::TableBrowser> browse_tables(
      const std::optional<net::Address>& address) override;
  void ring_bell() override;

 private:
  std::optional<net::Address> allowed_address(const std::optional<net::Address>& address) const;
  storage::Ticket ticket_for(const app::TableRequest& request) const;
  Result<std::unique_ptr<app::TableConnection>> host(storage::Ticket ticket,
                                                     net::JoinRequest join_request);
  Result<os::Descriptor> open_listener(const storage::Ticket& ticket) const;
  void look_up(const net::Address& address, SocketUser& user);

  const cli::NetworkFlags flags_;
  const storage::Folders& folders_;
  const app::GameModules& modules_;
  os::Mailbox& mailbox_;
  SocketUser::Registry socket_users_;
  os::Worker resolver_;
};

}  // namespace slidestop::runtime

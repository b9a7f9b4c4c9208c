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
class Wire final : public app::Network {
 public:
  Wire(cli::Apart flags, const storage::Folders& folders, const app::GameModules& kits,
       os::Mailbox& mailbox)
      : flags_(std::move(flags)), folders_(folders), kits_(kits), mailbox_(mailbox) {}

  void watch(os::Watchlist& list);

  /// Says whether the app may have something new to show.
  bool advance(const os::Watchlist& list);

  Result<std::unique_ptr<app::Visit>> set_out(app::Journey journey) override;
  bool keeps_seat(std::uint64_t game_id, const std::vector<std::string>& names) override;
  std::unique_ptr<app::Lookout> look_out(const std::optional<net::Address>& address) override;
  void ring_bell() override;

 private:
  std::optional<net::Address> allowed(const std::optional<net::Address>& address) const;
  storage::Ticket ticket_for(const app::Journey& journey) const;
  Result<std::unique_ptr<app::Visit>> host(storage::Ticket ticket, net::Approach approach);
  Result<os::Descriptor> listen_for(const storage::Ticket& ticket) const;
  void look_up(const net::Address& address, Line& line);

  const cli::Apart flags_;
  const storage::Folders& folders_;
  const app::GameModules& kits_;
  os::Mailbox& mailbox_;
  Line::Register lines_;
  os::Worker name_finder_;
};

}  // namespace slidestop::runtime

#pragma once

#include <functional>
#include <vector>

#include "commands/flags.hpp"
#include "menus/kit.hpp"
#include "menus/network.hpp"
#include "net/socket.hpp"
#include "os/watchlist.hpp"
#include "os/worker.hpp"
#include "storage/tables.hpp"

namespace slidestop::runtime {

/// The real network. It has no socket until a player hosts, joins or looks for tables.
class Wire final : public menus::Network {
 public:
  /// Something with sockets, which the loop serves for as long as it lives.
  class Line;

  Wire(const commands::Flags& flags, const storage::Folders& folders,
       const std::vector<menus::Kit>& kits, os::Mailbox& mailbox);

  void watch(os::Watchlist& list);

  /// Says whether the app may have something new to show.
  bool advance(const os::Watchlist& list);

  Result<std::unique_ptr<menus::Visit>> set_out(menus::Journey journey) override;
  bool keeps_seat(std::uint64_t game_id, const std::vector<std::string>& names) override;
  std::unique_ptr<menus::Lookout> look_out(const std::optional<net::Address>& address) override;
  void ring_bell() override;

 private:
  class Stay;
  class Scan;
  using Endpoints = std::vector<net::Endpoint>;

  std::optional<net::Address> allowed(const std::optional<net::Address>& address) const;
  void look_up(const net::Address& address, std::weak_ptr<Line> line);
  Result<> host_for(Stay& stay, const std::optional<net::Sitting>& plan);

  const commands::Apart apart_;
  const storage::Folders& folders_;
  const std::vector<menus::Kit>& kits_;
  os::Mailbox& mailbox_;
  std::vector<std::weak_ptr<Line>> lines_;
  os::Worker name_finder_;
};

}  // namespace slidestop::runtime

#pragma once

#include "app/online/network.hpp"
#include "net/client_transport.hpp"
#include "server_host.hpp"
#include "socket_user.hpp"

namespace slidestop::runtime {

/// A visit to a real table, with the ticket that can bring us back to it.
class Stay final : public app::Visit, public Line {
 public:
  /// A watcher's ticket has no token. There is a venue if the table is our own.
  Stay(Register& lines, const storage::Folders& folders, storage::Ticket ticket,
       net::Approach approach, std::unique_ptr<Venue> venue);
  ~Stay() override;

  void look_nearby();
  void reach(const std::vector<net::Endpoint>& endpoints) override { caller_.call(endpoints); }
  void watch(os::Watchlist& list) override;
  bool advance(const os::Watchlist& list) override;

  net::Client& client() override { return caller_.client(); }
  net::Address address() const override;
  bool is_hosted_here() const override { return venue_ != nullptr; }
  bool is_return() const override { return is_return_; }
  void leave() override;

 private:
  void keep_ticket();
  bool is_ticket_spent();

  const storage::Folders& folders_;
  storage::Ticket ticket_;
  std::optional<storage::Ticket> saved_;
  bool is_return_;
  bool has_left_ = false;
  std::unique_ptr<Venue> venue_;
  net::Caller caller_;
};

}  // namespace slidestop::runtime

#pragma once

#include <string>
#include <vector>

#include "app/online/network.hpp"
#include "net/table_search.hpp"
#include "socket_user.hpp"
#include "storage/tables.hpp"

namespace slidestop::runtime {

/// Looks for tables over sockets, and keeps the tickets of a person's clubs up to date.
class SocketTableBrowser final : public app::TableBrowser, public SocketUser {
 public:
  struct Config {
    const storage::Folders& folders;
    Seat person;
    std::vector<storage::Ticket> seats;
    std::vector<storage::Ticket> memberships;
    std::string club_pass;  ///< For an ssh guest. If it is not empty, they enrol unasked.
    bool uses_discovery;
  };

  SocketTableBrowser(Registry& socket_users, Config config);

  void on_resolved(const std::vector<net::Endpoint>& endpoints) override {
    search_.add_hosts(endpoints);
  }
  void watch(os::PollSet& polls) override { search_.watch(polls); }
  bool advance(const os::PollSet& polls) override;

  std::vector<net::Lobby> lobbies() const override { return search_.lobbies(); }
  bool has_looked() const override { return search_.has_looked(); }
  void enrol(const net::Address& club, const std::string& code) override;
  void decline_challenge(const net::Address& club, int table) override;

 private:
  net::Credentials credentials();
  std::string unused_membership_token();

  Config config_;
  net::TableSearch search_;
};

}  // namespace slidestop::runtime

#pragma once

#include <map>
#include <memory>
#include <string>

#include "app/online/network.hpp"

namespace slidestop::test {

class FakeServer;

/// One machine's network, with a single server. Several instances may share that server.
class FakeNetwork : public app::Network {
 public:
  FakeNetwork();

  /// Returns true if anything may have changed, as the real network does.
  bool pump();

  std::shared_ptr<FakeServer> server;
  int bells = 0;

  Result<std::unique_ptr<app::TableConnection>> connect(app::TableRequest request) override;
  std::string token_for(const Record& record) override {
    return tokens_.contains(record.id) ? tokens_.at(record.id) : "";
  }
  std::unique_ptr<app::TableBrowser> browse_tables(const std::optional<net::Address>& address,
                                                   const Seat& person) override;
  void ring_bell() override { ++bells; }

  /// Null unless connected to a table.
  net::Client* client() const { return client_; }

 private:
  class Browser;
  class Connection;

  net::Client* client_ = nullptr;
  std::string member_token_;
  std::map<std::uint64_t, std::string> tokens_;  ///< By game id.
};

}  // namespace slidestop::test

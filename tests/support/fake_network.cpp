#include "support/fake_network.hpp"

#include "base/text.hpp"
#include "support/fake_server.hpp"

namespace slidestop::test {
namespace {

net::Address server_address() { return {"192.168.100.200"}; }

class FakeTableBrowser final : public app::TableBrowser {
 public:
  explicit FakeTableBrowser(FakeServer& server) {
    const std::string list = server.say(server.meet(), net::greeting_line(0) + "tables\n");
    for (const std::string_view line : split(list, '\n')) {
      net::Fields fields(line);
      if (fields.word() == "table") lobby_.tables.push_back(net::read_listing(fields));
    }
  }

  std::vector<net::Lobby> lobbies() const override { return {lobby_}; }
  bool has_looked() const override { return true; }

 private:
  net::Lobby lobby_{server_address(), true};
};

}  // namespace

class FakeNetwork::Connection final : public app::TableConnection {
 public:
  Connection(FakeNetwork& network, const app::TableRequest& request)
      : network_(network),
        client_(request.join_request),
        is_reconnect_(request.game_id != 0),
        is_host_(request.join_request.plan.has_value()) {
    network_.client_ = &client_;
    network_.server->connect_client(client_);
  }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() override {
    network_.server->pump();
    network_.server->drop_client(client_);
    network_.client_ = nullptr;
  }

  net::Client& client() override { return client_; }
  net::Address address() const override { return server_address(); }
  bool is_hosted_here() const override { return is_host_; }
  bool is_reconnect() const override { return is_reconnect_; }
  void leave() override { client_.leave(); }

 private:
  FakeNetwork& network_;
  net::Client client_;
  bool is_reconnect_;
  bool is_host_;
};

FakeNetwork::FakeNetwork() : server(std::make_shared<FakeServer>()) {}

bool FakeNetwork::pump() {
  const bool has_changed = server->pump();
  if (client_ != nullptr && client_->game_id() != 0) {
    tokens_[client_->game_id()] = client_->join_request().token;
  }
  return has_changed;
}

Result<std::unique_ptr<app::TableConnection>> FakeNetwork::connect(app::TableRequest request) {
  using Kind = app::TableRequest::Kind;
  if (request.kind != Kind::watch) {
    request.join_request.token =
        request.kind == Kind::reconnect ? tokens_.at(request.game_id) : server->fresh_token();
  }
  return std::unique_ptr<app::TableConnection>(std::make_unique<Connection>(*this, request));
}

std::unique_ptr<app::TableBrowser> FakeNetwork::browse_tables(
    const std::optional<net::Address>& /*address*/) {
  return std::make_unique<FakeTableBrowser>(*server);
}

}  // namespace slidestop::test

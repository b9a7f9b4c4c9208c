#include "support/fake_network.hpp"

#include <algorithm>

#include "support/fake_server.hpp"

namespace slidestop::test {
namespace {

net::Address server_address() { return {"192.168.100.200"}; }

}  // namespace

/// It asks the server afresh each time that it is read.
class FakeNetwork::Browser final : public app::TableBrowser {
 public:
  Browser(FakeNetwork& network, const net::Credentials& credentials)
      : network_(network), client_(server_address(), credentials) {}

  std::vector<net::Lobby> lobbies() const override {
    network_.server->browse(client_);
    if (!client_.lobby()) return {};
    if (client_.lobby()->club) network_.member_token_ = client_.lobby()->club->token;
    return {*client_.lobby()};
  }

  bool has_looked() const override { return true; }

  void enrol(const net::Address& /*club*/, const std::string& code) override {
    client_.enrol({network_.server->fresh_token(), code});
  }

  void decline_challenge(const net::Address& /*club*/, int table) override {
    network_.server->browse(client_, [&] { client_.decline_challenge(table); });
  }

 private:
  FakeNetwork& network_;
  mutable net::LobbyClient client_;
};

class FakeNetwork::Connection final : public app::TableConnection {
 public:
  Connection(FakeNetwork& network, const app::TableRequest& request)
      : network_(network),
        client_(request.join_request),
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
  void leave() override { client_.leave(); }

 private:
  FakeNetwork& network_;
  net::Client client_;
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
  net::JoinRequest& join_request = request.join_request;
  join_request.may_have_seat = request.kind == Kind::reconnect;
  join_request.member_token = member_token_;
  if (request.kind != Kind::reconnect)
    join_request.token = request.kind == Kind::watch ? "" : server->fresh_token();
  return std::unique_ptr<app::TableConnection>(std::make_unique<Connection>(*this, request));
}

std::unique_ptr<app::TableBrowser> FakeNetwork::browse_tables(
    const std::optional<net::Address>& /*address*/, const Seat& person) {
  net::Credentials credentials{person.name};
  for (const auto& [id, token] : tokens_) {
    if (std::ranges::count(credentials.seats, token) == 0) credentials.seats.push_back(token);
  }
  if (!member_token_.empty()) credentials.memberships.push_back(member_token_);
  return std::make_unique<Browser>(*this, credentials);
}

}  // namespace slidestop::test

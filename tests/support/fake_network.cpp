#include "support/fake_network.hpp"

#include "base/text.hpp"
#include "support/fake_server.hpp"

namespace slidestop::test {
namespace {

net::Address server_address() { return {"192.168.100.200"}; }

class Glance final : public app::Lookout {
 public:
  explicit Glance(FakeServer& server) {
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

class FakeNetwork::Stay final : public app::Visit {
 public:
  Stay(FakeNetwork& network, const app::Journey& journey)
      : network_(network),
        client_(journey.approach),
        is_return_(journey.game_id != 0),
        is_host_(journey.approach.plan.has_value()) {
    network_.client_ = &client_;
    network_.server->plug(client_);
  }
  Stay(const Stay&) = delete;
  Stay& operator=(const Stay&) = delete;
  ~Stay() override {
    network_.server->pump();
    network_.server->cut(client_);
    network_.client_ = nullptr;
  }

  net::Client& client() override { return client_; }
  net::Address address() const override { return server_address(); }
  bool is_hosted_here() const override { return is_host_; }
  bool is_return() const override { return is_return_; }
  void leave() override { client_.leave(); }

 private:
  FakeNetwork& network_;
  net::Client client_;
  bool is_return_;
  bool is_host_;
};

FakeNetwork::FakeNetwork() : server(std::make_shared<FakeServer>()) {}

bool FakeNetwork::pump() {
  const bool has_news = server->pump();
  if (client_ != nullptr && client_->game_id() != 0) {
    tokens_[client_->game_id()] = client_->approach().token;
  }
  return has_news;
}

Result<std::unique_ptr<app::Visit>> FakeNetwork::set_out(app::Journey journey) {
  using Kind = app::Journey::Kind;
  if (journey.kind != Kind::watch) {
    journey.approach.token =
        journey.kind == Kind::go_back ? tokens_.at(journey.game_id) : server->fresh_token();
  }
  return std::unique_ptr<app::Visit>(std::make_unique<Stay>(*this, journey));
}

std::unique_ptr<app::Lookout> FakeNetwork::look_out(
    const std::optional<net::Address>& /*address*/) {
  return std::make_unique<Glance>(*server);
}

}  // namespace slidestop::test

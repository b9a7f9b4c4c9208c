#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "net/client.hpp"
#include "net/server.hpp"

namespace slidestop::test {

/// A real server with no sockets, no disk and no clock. Its computers choose at random. Nothing
/// moves until `pump`.
class FakeServer : private net::ServerServices {
 public:
  explicit FakeServer(net::Limits own_limits = {}, std::uint64_t seed = 1);

  /// The client must outlive its connection.
  void plug(net::Client& client, const std::string& address = "");
  void cut(net::Client& client);

  /// A connection with no client, whose letters are kept in `outbox`.
  net::ConnectionId meet(const std::string& address = "");

  /// Returns what the server sent back, since it was last asked.
  std::string say(net::ConnectionId peer, std::string_view lines);

  /// Carries lines both ways until all is quiet. Says whether there were any.
  bool pump();
  void pass(net::Milliseconds time);

  /// As after a kill: every connection is cut, and only `files` are left.
  void restart();

  net::Server& server() { return *server_; }
  std::string fresh_token();

  std::map<int, std::string> files;
  std::map<net::ConnectionId, std::string> outbox;
  std::vector<std::string> logged;
  bool is_disk_full = false;

 private:
  const session::Tutor& tutor(Game game) const override;
  std::int64_t date() const override { return 1'931'260'000 + now_ / 1000; }
  std::uint64_t random_bits() override { return random_.next(); }
  void think(int table, int id, const session::EngineRequest& request) override;
  bool store(int table, std::string_view text) override;
  bool append(int table, std::string_view text) override;
  void discard(int table) override { files.erase(table); }
  void log(const std::string& line) override { logged.push_back(line); }
  void receive_lines(net::ConnectionId peer, std::string_view lines);
  bool deliver();

  struct ComputerMove {
    int table;
    int id;
    Action action;
  };

  net::Limits limits_;
  Random random_;
  net::Milliseconds now_ = 1;
  std::unique_ptr<net::Server> server_;
  std::map<net::ConnectionId, net::Client*> clients_;
  net::ConnectionId last_id_ = 0;
  std::vector<ComputerMove> computer_moves_;
};

}  // namespace slidestop::test

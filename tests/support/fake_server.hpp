#pragma once

#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "net/client.hpp"
#include "net/lobby_client.hpp"
#include "net/server.hpp"

namespace slidestop::test {

/// A real `net::Server` with no sockets, disk or clock. Its computers choose at random. Nothing is
/// delivered until `pump`.
class FakeServer : private net::ServerServices {
 public:
  enum class Kind : std::uint8_t { club, home };

  explicit FakeServer(net::Limits own_limits = {}, std::uint64_t seed = 1, Kind kind = Kind::club);

  /// The client must outlive its connection.
  void connect_client(net::Client& client, const std::string& address = "");
  void drop_client(net::Client& client);

  /// Opens a connection with no client. Messages to it collect in `outbox`.
  net::ConnectionId meet(const std::string& address = "");

  /// Sends the lines, and returns everything that the server has sent to `peer` since the last
  /// call.
  std::string say(net::ConnectionId peer, std::string_view lines);

  /// Connects the client, exchanges lines until it has nothing more to say, and disconnects it.
  void browse(net::LobbyClient& client, const std::function<void()>& act = {});

  /// Delivers lines in both directions until none is left. Returns true if the server sent any.
  bool pump();
  void advance_clock(net::Milliseconds time);

  /// Simulates a kill and restart: every connection drops, and only `files` survive.
  void restart();

  net::Server& server() { return *server_; }
  std::string fresh_token();

  net::Roster roster() const { return net::parse_roster(club_file).value(); }

  std::map<int, std::string> files;
  std::string club_file;
  std::map<std::uint64_t, Record> archived;

  /// These clients hear nothing and say nothing, as on a dead link.
  std::set<const net::Client*> cut_off;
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
  void archive(const Record& record) override { archived.emplace(record.id, record); }
  net::Address public_address() const override { return {"192.168.100.200"}; }
  void log(const std::string& line) override { logged.push_back(line); }
  void receive_lines(net::ConnectionId peer, std::string_view lines);
  bool deliver();

  struct ComputerMove {
    int table;
    int id;
    Action action;
  };

  net::Limits limits_;
  Kind kind_;
  Random random_;
  net::Milliseconds now_ = 1;
  std::unique_ptr<net::Server> server_;
  std::map<net::ConnectionId, net::Client*> clients_;
  net::ConnectionId last_id_ = 0;
  std::vector<ComputerMove> computer_moves_;
};

}  // namespace slidestop::test

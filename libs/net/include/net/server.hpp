#pragma once

#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "net/messages.hpp"
#include "net/server_context.hpp"

namespace slidestop::net {

class Table;
struct Participant;

struct Limits {
  int tables = 2000;  ///< With 1 it is a player's own host, where no visitor may open a table.
  int connections = 4500;
  int unattached = 256;  ///< Connections that are at no table.

  // These two are not for this machine's own address, which everyone who comes by ssh shares.
  int connections_per_address = 64;
  int tables_per_address = 16;
};

/// Many tables, or one, and the door to them. It does no input or output: lines come in, and
/// letters go out. Each call is told the time.
class Server {
 public:
  Server(ServerServices& services, Limits limits, Milliseconds now);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  /// Opens a table for whoever comes with that token, unless they have one.
  void open(const std::string& owner, TableSnapshot plan);

  /// Brings back a table that was stored. False if the text is no table's.
  bool restore(int number, std::string_view text);

  /// Sends everyone away, and discards what is stored.
  void close_tables();

  /// The address is empty for this machine's own.
  void meet(ConnectionId peer, const std::string& address, Milliseconds now);
  void hear(ConnectionId peer, std::string_view line, Milliseconds now);
  void part_with(ConnectionId peer, Milliseconds now);
  void receive(int table, int id, const session::EngineReply& reply, Milliseconds now);

  /// Call `wake` once that time has come. It is `never` while all is at rest.
  Milliseconds next_wake() const;
  void wake(Milliseconds now);

  std::vector<OutgoingMessage> take_messages();

 private:
  struct PeerState {
    std::string address;
    Milliseconds last_line_at = 0;
    std::optional<int> pace = std::nullopt;  ///< Once they have greeted us.
    int table = 0;
    bool awaits_code_check = false;
    RateLimiter line_limit{1000, 20};
    std::unique_ptr<SnapshotReader> plan{};
  };

  struct CodeAttempt {
    ConnectionId peer;
    std::string token;
    std::string code;
    std::vector<std::string> names;
  };

  struct HostedTable {
    std::unique_ptr<Table> table;
    std::string address{};
  };

  void handle_greeting(ConnectionId peer, PeerState& state, Fields& fields);
  void handle_unattached(ConnectionId peer, PeerState& state, Fields& fields);
  void handle_join(ConnectionId peer, PeerState& state, std::string_view word, Fields& fields);
  void open_for(const Participant& participant, PeerState& state);
  void queue_code_attempt(CodeAttempt attempt, PeerState& state);
  void check_code_attempts();
  void list_tables(ConnectionId peer);
  void evict_unattached();
  int table_of(std::string_view token) const;
  int table_with(std::string_view code) const;
  Table& attach(ConnectionId peer, int table);
  void remove_peer(ConnectionId peer);
  void clean_up(int table = 0);

  ServerContext context_;
  Limits limits_;
  std::map<ConnectionId, PeerState> peers_;
  std::map<ConnectionId, PeerState*> unattached_;
  std::map<int, HostedTable> tables_;
  int last_table_ = 0;

  /// A wrong code spends this. While it is spent, all codes wait their turn to be checked.
  RateLimiter wrong_code_limit_{10, 2000};
  std::deque<CodeAttempt> code_attempts_;
};

}  // namespace slidestop::net

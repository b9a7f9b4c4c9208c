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
  int tables = 2000;  ///< 1 means a player's own host, where no client may open a table.
  int connections = 4500;
  int unattached = 256;  ///< Connections that are not yet at a table.

  // These two do not apply to loopback, which all ssh guests share.
  int connections_per_address = 64;
  int tables_per_address = 16;
};

/// Admits clients to one or many tables. It does no I/O: lines come in, and messages go out. Each
/// call is given the current time.
class Server {
 public:
  Server(ServerServices& services, Limits limits, Milliseconds now);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  /// Opens a table for the token `owner`, unless that token already has one.
  void open(const std::string& owner, TableSnapshot plan);

  /// Restores a stored table. False if the text is not a valid table file.
  bool restore(int number, std::string_view text);

  /// Disconnects everyone at a table, and deletes the stored tables.
  void close_tables();

  /// `address` is empty for loopback.
  void on_connect(ConnectionId peer, const std::string& address, Milliseconds now);
  void receive_line(ConnectionId peer, std::string_view line, Milliseconds now);
  void on_disconnect(ConnectionId peer, Milliseconds now);
  void receive(int table, int id, const session::EngineReply& reply, Milliseconds now);

  /// Call `wake` at this time. It is `never` while the server is idle.
  Milliseconds next_wake() const;
  void wake(Milliseconds now);

  std::vector<OutgoingMessage> take_messages();

 private:
  struct PeerState {
    std::string address;
    Milliseconds last_line_at = 0;
    std::optional<int> pace = std::nullopt;  ///< Set by the client's greeting.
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

  /// Each wrong code counts against this limit. While it is exceeded, all code checks are queued.
  RateLimiter wrong_code_limit_{10, 2000};
  std::deque<CodeAttempt> code_attempts_;
};

}  // namespace slidestop::net

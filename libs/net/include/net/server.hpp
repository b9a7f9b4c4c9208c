#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "net/club.hpp"
#include "net/messages.hpp"
#include "net/server_context.hpp"

namespace slidestop::net {

class Table;
class TableRegistry;
struct Participant;

struct Limits {
  int tables = 20'000;
  int connections = 4500;
  int unattached = 1024;  ///< Connections that are not at a table.

  // These two do not apply to loopback, which all ssh guests share.
  int connections_per_address = 64;
  int tables_per_origin = 500;  ///< For each member, and for the strangers at each address.
};

/// Admits clients to tables. It does no I/O: lines come in, and messages go out. Each call is given
/// the current time. What a club adds is in server_club.cpp.
class Server {
 public:
  /// It is a player's own host, where no client may open a table, until `open_club` is called.
  Server(ServerServices& services, Limits limits, Milliseconds now);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  /// Call it before restoring the club's tables. Without a roster, it founds a new club.
  void open_club(std::optional<Roster> roster, std::vector<session::Summary> games);

  /// Opens a table with that number for the token `owner`, unless it has been restored.
  void open(int number, const std::string& owner, int animal, TableSnapshot plan);

  /// Restores a stored table. False if the text is not a valid table file.
  bool restore(int number, std::string_view text);

  /// Disconnects everyone at the table, and deletes its file.
  void close_table(int number);
  std::size_t table_count() const;

  /// `address` is empty for loopback.
  void on_connect(ConnectionId peer, const std::string& address, Milliseconds now);
  void receive_line(ConnectionId peer, std::string_view line, Milliseconds now);
  void on_disconnect(ConnectionId peer, Milliseconds now);
  void receive(int table, int id, const session::EngineReply& reply, Milliseconds now);

  /// Call `wake` at this time.
  Milliseconds next_wake() const;
  void wake(Milliseconds now);

  std::vector<OutgoingMessage> take_messages();

 private:
  /// A request that waits for its code to be checked.
  struct CodeAttempt {
    enum class Kind : std::uint8_t { join, watch, enrol };
    Kind kind = Kind::join;
    std::string code{};
  };

  struct PeerState {
    std::string address;
    Milliseconds last_line_at = 0;
    std::optional<int> pace = std::nullopt;  ///< Set by the client's greeting.
    int animal = 0;
    MemberId member = no_member;
    std::string token{};  ///< Of its request.
    int seats = 1;
    std::optional<CodeAttempt> attempt = std::nullopt;
    bool is_enrolling = false;  ///< Its code was right, and it has yet to send its name.
    int club_revision = 0;      ///< Of the members and standings that it was last sent.
    int table = 0;
    RateLimiter line_limit{2000, 10};
    std::unique_ptr<SnapshotReader> plan{};
  };

  void handle_greeting(ConnectionId peer, PeerState& state, Fields& fields);
  void handle_unattached(ConnectionId peer, PeerState& state, Fields& fields);
  void handle_seek(ConnectionId peer, std::string_view prefix);
  void handle_seat_request(ConnectionId peer, PeerState& state, std::string_view word,
                           Fields& fields);
  void open_for(ConnectionId peer, PeerState& state, MemberId challenged);
  void queue_code_attempt(ConnectionId peer, CodeAttempt attempt);
  void check_code_attempts();
  bool accept_code(ConnectionId peer, const CodeAttempt& attempt);
  void list_tables(ConnectionId peer, PeerState& state);
  void evict_unattached();
  void drop_idle_peers();
  Participant attach(ConnectionId peer, const Table& table);
  void remove_peer(ConnectionId peer);
  void clean_up(int table = 0);

  bool handle_club_message(ConnectionId peer, PeerState& state, std::string_view word,
                           Fields& fields);
  void log_in(ConnectionId peer, PeerState& state, const Member* member);
  void handle_member(ConnectionId peer, PeerState& state, Fields& fields);
  void handle_expel(ConnectionId peer, Fields& fields);
  std::string member_lines(PeerState& state);

  ServerContext context_;
  Limits limits_;
  std::uint64_t host_id_;
  std::optional<Club> club_;
  std::unique_ptr<TableRegistry> tables_;
  int last_table_ = 0;
  std::map<ConnectionId, PeerState> peers_;
  std::map<std::string, int> peers_per_address_;
  std::set<ConnectionId> unattached_;
  Milliseconds drops_idle_at_ = never;

  /// Each wrong code counts against this limit. While it is exceeded, all code checks are queued,
  /// and the address with the fewest wrong codes goes first.
  RateLimiter wrong_code_limit_{10, 2000};
  std::vector<ConnectionId> code_queue_;
  std::map<std::string, int> wrong_codes_;
};

}  // namespace slidestop::net

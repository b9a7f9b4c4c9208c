#pragma once

#include <array>
#include <memory>
#include <optional>

#include "net/messages.hpp"
#include "net/server_context.hpp"

namespace slidestop::net {

/// A client that wants to take a seat, reconnect or watch.
struct Participant {
  ConnectionId peer = 0;
  int pace = 0;         ///< Milliseconds needed to show each computer action.
  std::string token{};  ///< Empty for a watcher.
  std::vector<std::string> names{};
};

/// One game and its clients. The GameSession decides what may happen; the table decides who may ask
/// for it. Joining and leaving are in table_seats.cpp, and storage is in table_file.cpp.
class Table {
 public:
  /// The owner gets the plan's seats of the kind `person`. The plan's remote seats are vacant.
  Table(ServerContext& context, int number, std::string code, const std::string& owner,
        TableSnapshot plan);

  /// A table with no game yet, for `restore` to fill.
  Table(ServerContext& context, int number) : context_(context), number_(number) {}

  /// Null if the text is not a valid table file.
  static std::unique_ptr<Table> restore(ServerContext& context, int number, std::string_view text);

  const std::string& code() const { return code_; }
  bool knows(std::string_view token) const;
  Listing listing() const;
  bool has_begun() const { return vacant_.none(); }
  bool is_over() const { return session_->is_over(); }

  /// Seats a new player, gives a returning member their seats back, or adds a watcher.
  void admit(const Participant& participant);

  /// Asks the members whether to let a newcomer in.
  void add_knock(const Participant& participant);
  void handle_message(ConnectionId peer, std::string_view word, Fields& fields);
  void on_disconnect(ConnectionId peer);
  void receive(int id, const session::EngineReply& reply);

  /// Call `wake` once `due` has come.
  Milliseconds due() const { return std::min({proceeds_at_, clock_ends_at_, expires_at_}); }
  void wake();

  /// Whether the table can be closed.
  bool is_abandoned() const;
  void close();

 private:
  struct SeatClaim {
    std::string token{};  ///< Empty for a vacant seat, and for one that was always a computer's.
    std::string name{};   ///< Kept while a computer substitutes for the player.
    bool wants_rematch = false;
    bool has_seen_end = false;
  };

  struct ConnectedParticipant : Participant {
    RateLimiter chat_limit{3, 2000};
  };

  const Record& record() const { return session_->record(); }
  int players() const { return static_cast<int>(record().seats.size()); }
  void create_session(Record record);
  void begin_game(Record record);
  void handle_command(const ConnectedParticipant& from, const session::Command& command,
                      int sequence);
  void drain_session();
  void publish(const session::Event& event);
  void think(int id, session::EngineRequest request);
  void set_timers();
  void move_on_timeout(const Action& action);
  void broadcast(const std::string& lines);
  void log(const std::string& event) const;

  ConnectedParticipant* find_connected(ConnectionId peer);
  bool holds_seat(const Participant& who, int player) const;
  bool is_present(int player) const;
  bool handle_member_message(const ConnectedParticipant& from, std::string_view word,
                             Fields& fields);
  bool has_room_for(const Participant& participant) const;
  void give_seats(const Participant& participant);
  void give_seats_back(const Participant& participant);
  void change_seat(int player, Seat seat);
  void answer_knock(ConnectionId peer, bool lets_in);
  void seat_computer(int player);
  void ask_for_rematch(const ConnectedParticipant& from);
  void handle_leave(const ConnectedParticipant& from);
  TableSnapshot snapshot_for(const Participant& who) const;
  std::string presence_line() const;
  void send_snapshot(const ConnectedParticipant& who);
  void broadcast_snapshot();

  void store();
  void store_last_action();

  ServerContext& context_;
  int number_;
  std::string code_;
  std::string owner_;
  TableRules rules_;
  session::Seats vacant_;
  std::array<SeatClaim, max_seats> claims_;
  std::unique_ptr<session::GameSession> session_;
  std::vector<ConnectedParticipant> connected_;
  std::vector<Participant> knockers_;
  RateLimiter knock_limit_{8, 5000};

  int sequence_ = 0;  ///< Of the last `news` line. A command must quote it (TURN in the protocol).
  session::Seats has_proposed_;  ///< Since the last action. Limits repeated proposals.
  int last_request_id_ = 0;
  int session_request_id_ = 0;  ///< The session's id for that request, or 0 for a timeout move.
  int clock_sequence_ = -1;     ///< The sequence number at which the clock was started.
  Milliseconds acted_at_ = 0;
  Milliseconds clock_ends_at_ = never;
  Milliseconds proceeds_at_ = never;
  Milliseconds expires_at_ = never;
  bool is_stored_ = false;
  bool should_close_ = false;
};

}  // namespace slidestop::net

#pragma once

#include <array>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "net/messages.hpp"
#include "net/server_context.hpp"
#include "rules/rivals.hpp"

namespace slidestop::net {

/// The rival who fills an empty seat, or stands in for a player who is away.
inline constexpr std::string_view middle_rival = rival_ids[rival_count / 2 - 1];

/// Whom a limit or a ban applies to: the member, or else the address.
std::string origin_of(MemberId member, const std::string& address);

/// A client that wants to take a seat, reconnect or watch.
struct Participant {
  ConnectionId peer = 0;
  std::string address{};  ///< Empty for loopback.
  int pace = 0;           ///< Milliseconds needed to show each computer action.
  int animal = 0;
  MemberId member = no_member;
  std::string token{};  ///< Empty for a watcher.
  int seats = 0;        ///< How many it asks for.
  std::vector<std::string> names{};

  bool is_watcher() const { return token.empty(); }

  std::string origin() const { return origin_of(member, address); }

  /// A connection sends one animal, so with several seats we cannot tell whose it is.
  RemotePerson occupant(std::ptrdiff_t seats_held) const {
    return {seats_held == 1 ? std::optional(animal) : std::nullopt};
  }
};

/// What a table is found by.
struct TableKeys {
  std::string code{};
  std::string origin{};
  std::vector<std::string> tokens{};
  std::vector<MemberId> members{};  ///< Seated, or challenged.
  bool is_public = false;           ///< Anyone sees it in the list.
  bool is_invitation = false;       ///< Every member sees it in the list.
  bool operator==(const TableKeys&) const = default;
};

/// One game and its clients. The GameSession decides what may happen; the table decides who may ask
/// for it. Knocks and watchers are in table_visitors.cpp, seats in table_seats.cpp, what a club
/// adds in table_club.cpp, and storage in table_file.cpp.
class Table {
 public:
  /// The owner gets the plan's seats of the kind `person`. The plan's remote seats are vacant.
  Table(ServerContext& context, int number, const Participant& owner, TableSnapshot plan,
        MemberId challenged);

  /// A table with no game yet, for `restore` to fill.
  Table(ServerContext& context, int number) : context_(context), number_(number) {}

  /// Null if the text is not a valid table file.
  static std::unique_ptr<Table> restore(ServerContext& context, int number, std::string_view text);

  int number() const { return number_; }
  Game game() const { return record().history.game(); }
  TableKeys keys() const;
  Listing listing() const { return {number_, game(), static_cast<int>(vacant_.count()), animal_}; }
  bool has_begun() const { return vacant_.none(); }
  bool is_over() const { return session_->is_over(); }

  /// The date since which nobody has been here, or nullopt if somebody is.
  std::optional<std::int64_t> idle_since() const;

  /// Asks the players whether to let a newcomer in. An invited member needs no yes.
  void add_knock(const Participant& participant);

  /// Asks for the names of a newcomer who has a yes or the code.
  void welcome(const Participant& participant);

  /// Seats a new player, gives a returning one their seats back, or adds a watcher.
  void admit(const Participant& participant);
  void handle_message(ConnectionId peer, std::string_view word, Fields& fields);
  void on_disconnect(ConnectionId peer);
  void receive(int id, const session::EngineReply& reply);

  /// Nullopt if there is nothing here for that member.
  std::optional<ClubGame> club_game_for(MemberId member) const;
  void decline_challenge(MemberId member);

  /// Takes away the seats of whoever is no longer a member of the club.
  void expel_removed_members();

  /// Call `wake` once `due` has come.
  Milliseconds due() const;
  void wake();

  /// Whether the table can be closed.
  bool is_abandoned() const;
  void close();

 private:
  struct SeatClaim {
    std::string token{};  ///< Empty for a vacant seat, a computer's, and a removed player's.
    MemberId member = no_member;
    std::string address{};
    bool has_stand_in = false;
    bool has_seen_end = false;
    bool is_muted = false;
    bool wants_rematch = false;  ///< Only while connected.
  };

  struct ConnectedParticipant : Participant {
    RateLimiter chat_limit{3, 2000};
    int unanswered_pings = 0;
    Milliseconds answer_due_at = never;  ///< Set while a ping has no answer.
    bool is_silent = false;
  };

  struct Knocker : Participant {
    int number = 0;
  };

  const Record& record() const { return session_->record(); }
  int players() const { return static_cast<int>(record().seats.size()); }
  bool is_playing() const { return has_begun() && !is_over(); }
  SeatClaim& claim_of(int player) { return claims_.at(static_cast<std::size_t>(player)); }
  const SeatClaim& claim_of(int player) const {
    return claims_.at(static_cast<std::size_t>(player));
  }
  const Seat& seat_of(int player) const {
    return record().seats.at(static_cast<std::size_t>(player));
  }

  void create_session(Record record);
  void begin_game(Record record);
  void make_new_code();
  void handle_command(const Participant& from, const session::Command& command, int sequence);
  void handle_phrase(ConnectedParticipant& from, Fields& fields);
  void decline_for_stand_ins();
  void drain_session();
  void handle_event(const session::Event& event);
  void publish(const session::Event& event);
  void think(int id, session::EngineRequest request);
  void ask_stand_in(std::string_view computer_id);
  void play_for_mover(const Action& action);
  void set_timers();
  void set_clock();
  Milliseconds expires_at() const;
  void broadcast(const std::string& lines);
  void log(const std::string& event) const;

  void answer_knock(ConnectionId peer, bool lets_in);
  void dismiss_knock(ConnectionId peer, std::optional<Refusal> refusal);
  void handle_newcomer(ConnectionId peer, std::string_view word, Fields& fields);
  void remove_watcher(ConnectionId peer);
  bool is_barred(const Participant& knocker) const;
  void bar(const std::string& who);
  std::string visitor_lines(const Participant& who) const;
  void send_to_players(const std::string& lines);

  ConnectedParticipant* find_connected(ConnectionId peer);
  bool knows(std::string_view token) const;
  bool holds_seat(const Participant& who, int player) const;
  bool is_present(int player) const;
  bool has_room_for(const Participant& participant) const;
  void note_heard(ConnectedParticipant& who, std::string_view word);
  void set_silent(ConnectedParticipant& who, bool is_silent);
  void ping_players();
  bool handle_player_message(const Participant& from, std::string_view word, Fields& fields);
  void set_flag(const Participant& who, bool SeatClaim::*flag, bool value);
  void end_stand_ins(const Participant& who);
  void disconnect(const std::string& token, Refusal refusal);
  void seat_newcomer(const Participant& participant);
  void note_end_seen(const Participant& from);
  void change_seats(Record changed);
  void seat_computer(int player);
  void remove_player(int player);
  void take_seats_from(const std::string& token, Refusal refusal);
  void ask_for_rematch(const Participant& from);
  void handle_leave(const Participant& from);
  TableSnapshot snapshot_for(const Participant& who) const;
  std::string presence_line() const;
  void send_snapshot(const Participant& who);
  void broadcast_snapshot();

  bool is_in_club() const { return owner_member_ != no_member; }
  bool is_invited(MemberId member) const;
  bool is_overdue() const;
  void claim_overdue_game(const Participant& from);
  std::string visitor_name(MemberId member, const std::string& typed) const;
  void use_members_names(std::vector<Seat>& seats) const;
  void report_result();

  bool read_file_line(std::string_view word, Fields& fields, bool is_first_version);
  void upgrade_stand_ins(Record& record, std::span<const std::string_view> lines);
  void resume(TableSnapshot snapshot);
  bool append(const std::string& lines);
  void store();
  void store_last_action();

  ServerContext& context_;
  int number_;
  std::string code_;
  std::string owner_;
  std::string origin_;
  MemberId owner_member_ = no_member;
  MemberId challenged_ = no_member;
  int animal_ = 0;
  TableRules rules_;
  session::Seats vacant_;
  std::array<SeatClaim, max_seats> claims_;
  std::unique_ptr<session::GameSession> session_;
  std::vector<ConnectedParticipant> connected_;
  std::vector<Knocker> knockers_;
  std::vector<Participant> welcomed_;  ///< They have yet to send their names.
  std::set<std::string> barred_;       ///< Those who may not knock again.
  int knock_count_ = 0;

  int sequence_ = 0;  ///< Of the last `news` line. A command must quote it (TURN in the protocol).
  session::Seats has_proposed_;  ///< Since the last action. Limits repeated proposals.
  int last_request_id_ = 0;
  int session_request_id_ = 0;  ///< The session's id for that request, or 0 for a stand-in's move.
  int stand_in_sequence_ = -1;  ///< The sequence number at which a stand-in was asked to choose.
  int clock_sequence_ = -1;     ///< The sequence number at which the clock was started.
  Milliseconds acted_at_ = 0;
  Milliseconds clock_ends_at_ = never;
  Milliseconds proceeds_at_ = never;  ///< When a computer or a stand-in may act.
  Milliseconds expires_at_ = never;
  std::int64_t acted_on_ = 0;     ///< The date of the last action, or of the game's start.
  std::int64_t left_on_ = 0;      ///< The date on which the last client left.
  std::size_t stored_bytes_ = 0;  ///< 0 if the file cannot be appended to.
  bool should_close_ = false;
};

}  // namespace slidestop::net

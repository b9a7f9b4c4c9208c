#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "net/invitation.hpp"
#include "net/messages.hpp"

namespace slidestop::net {

/// How a client asks to get to a table. A token with no code, table or plan asks for a seat back.
struct JoinRequest {
  std::string token{};               ///< Empty to watch.
  std::vector<std::string> names{};  ///< One for each seat, or a watcher's own.
  std::string code{};
  int table = 0;                                     ///< A table picked from a list.
  std::optional<TableSnapshot> plan = std::nullopt;  ///< Set to open a new table.
  int pace = 0;  ///< Milliseconds needed to show each computer action.
  int animal = 0;
  bool may_have_seat = false;       ///< The token has been used before, so ask for its seat first.
  std::string member_token{};       ///< Set for a member of the club.
  MemberId challenged = no_member;  ///< With a plan: the only member who is invited.

  bool is_watcher() const { return token.empty(); }
};

/// The last command came too late, or was not allowed.
struct CommandIgnored {};

struct PhraseSaid {
  int player = 0;
  int phrase = 0;
};

/// A computer chooses the next action for a person who is away or out of time.
struct StandInChooses {
  int player = 0;
};

/// A message from the host, for the owner of the local game session. A snapshot is the whole game
/// so far, or the next game.
using ClientEvent =
    std::variant<TableSnapshot, session::Event, CommandIgnored, PhraseSaid, StandInChooses>;

/// Someone who is asking to be let in. They see the same animal and number.
struct Knock {
  std::uint64_t peer = 0;
  int animal = 0;
  int number = 0;
  bool operator==(const Knock&) const = default;
};

struct Watcher {
  std::uint64_t peer = 0;
  std::string name{};
  bool operator==(const Watcher&) const = default;
};

struct Presence {
  session::Seats away{};
  session::Seats wants_rematch{};
  session::Seats end_unseen{};  ///< Players who have not yet seen the end of the game.
  session::Seats stand_ins{};   ///< Players for whom a computer is choosing.
};

/// What the host says about the table, and about this client's part in it.
struct TableInfo {
  int animal = 0;  ///< The table's, in lists.
  bool is_owner = false;
  bool is_muted = false;
  bool is_in_club = false;  ///< A member opened it, so it is played at leisure.
  bool is_overdue = false;  ///< The player to move has taken more than `days_to_move`.
  std::optional<Address> address =
      std::nullopt;  ///< Where others can reach a host on this machine.
};

/// The client side of the protocol. It does no I/O, and validates everything that it receives.
class Client {
 public:
  enum class State : std::uint8_t {
    connecting,
    awaiting_approval,  ///< The table's players are being asked to let us in.
    seated,
    reconnecting,  ///< We were seated, and lost the connection.
    refused,       ///< This is final.
  };

  explicit Client(JoinRequest join_request);

  // Called by the transport.
  void connect();
  void receive_line(std::string_view line);
  void disconnect();
  void give_up(Refusal refusal);

  /// Clears a refusal, when another attempt may succeed.
  void retry(State state) { state_ = state; }
  void set_time(Milliseconds now) { now_ = now; }
  std::string take_lines();
  bool is_greeted() const { return step_ != Step::greeting; }
  bool is_at_club() const { return is_at_club_; }

  /// When the command that the host has not answered was sent, or `never`.
  Milliseconds unanswered_since() const { return unanswered_since_; }

  // Called for the player. Anything sent while we are not seated is dropped.
  void send(const session::Command& command);
  void say(int player, int phrase);
  void answer_knock(std::uint64_t peer, bool lets_in);
  void seat_computer(int player);
  void remove_player(int player);
  void remove_watcher(std::uint64_t peer);
  void set_muted(bool is_muted);
  void set_suspended(bool is_suspended);
  void claim_overdue_game();
  void ask_for_rematch();
  void confirm_end();
  void leave();

  /// Removes and returns the oldest pending event.
  std::optional<ClientEvent> take_event();

  State state() const { return state_; }
  Refusal refusal() const { return refusal_; }
  const JoinRequest& join_request() const { return join_request_; }
  const std::string& code() const { return join_request_.code; }
  const Presence& presence() const { return presence_; }
  const TableInfo& info() const { return info_; }
  const std::vector<Knock>& knocks() const { return knocks_; }
  const std::vector<Watcher>& watchers() const { return watchers_; }

  /// The number that the host sees for our knock.
  int knock_number() const { return knock_number_; }

  /// Whether the host may have given us a seat, even if its reply was lost.
  bool may_have_seat() const { return may_have_seat_; }

  /// The id of the game at the table, once one has begun.
  std::uint64_t game_id() const { return game_id_; }

  session::Seats own_seats() const { return own_seats_; }

  /// The colours of our own seats, as bits. They stay the same in a rematch.
  unsigned own_colors() const { return own_colors_; }

  /// The time left for the current choice, if the table has a clock.
  std::optional<int> seconds_left() const;

  /// Whether a command has had no answer for `silence_timeout`.
  bool is_host_silent() const { return unanswered_since_ <= now_ - silence_timeout; }

  /// Whether we have seen the end of the current game.
  bool has_ended() const { return ended_at_ != never; }

  /// Whether the game has only just ended, and some player has not yet acknowledged that.
  bool awaits_end_acks() const;

  /// When `seconds_left`, `is_host_silent` or `awaits_end_acks` next changes by itself.
  Milliseconds next_tick() const;

 private:
  /// What we wait for from the host, on the current connection.
  enum class Step : std::uint8_t { greeting, seat_proof, member_proof, welcome, table };

  void handle_greeting(Fields& fields);
  void handle_proof(std::string_view word, Fields& fields);
  void handle_welcome(std::string_view word, Fields& fields);
  void seek(Step step, const std::string& token);
  void log_in();
  void send_request();
  bool is_only_returning() const;

  void handle_ready(Fields& fields);
  void handle_table_message(std::string_view word, Fields& fields);
  void handle_visitor_message(std::string_view word, Fields& fields);
  void write(const std::string& line);

  JoinRequest join_request_;
  State state_ = State::connecting;
  Step step_ = Step::greeting;
  Refusal refusal_ = Refusal::unreachable;
  bool is_at_club_ = false;
  bool may_have_seat_;
  int knock_number_ = 0;
  SnapshotReader reader_;
  Game game_{};
  int players_ = 0;
  std::uint64_t game_id_ = 0;
  session::Seats own_seats_;
  unsigned own_colors_ = 0;
  int sequence_ = 0;  ///< Of the last event taken. TURN in the protocol.
  std::vector<std::pair<int, ClientEvent>> events_;
  Presence presence_;
  TableInfo info_;
  std::vector<Knock> knocks_;
  std::vector<Watcher> watchers_;
  Milliseconds now_ = 0;
  Milliseconds clock_ends_at_ = never;
  Milliseconds ended_at_ = never;
  Milliseconds unanswered_since_ = never;
  bool has_confirmed_end_ = false;  ///< On the current connection.
  std::string lines_;
};

/// The colours of the local people's seats, as bits.
unsigned local_colors(const std::vector<Seat>& seats);

/// Applies a client event about the same game to a guest's session. If the event is inconsistent,
/// the client gives up on the host.
void follow(Client& client, const ClientEvent& event, session::GameSession& game_session);

}  // namespace slidestop::net

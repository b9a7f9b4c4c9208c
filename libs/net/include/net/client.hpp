#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "net/messages.hpp"

namespace slidestop::net {

/// How a client asks to get to a table. A token with nothing else means a reconnect.
struct JoinRequest {
  std::string token{};  ///< Empty to watch.
  std::vector<std::string> names{};
  std::string code{};
  int table = 0;                                     ///< A table picked from a list.
  std::optional<TableSnapshot> plan = std::nullopt;  ///< Set to open a new table.
  int pace = 0;  ///< Milliseconds needed to show each computer action.
};

/// The last command came too late, or was not allowed.
struct CommandIgnored {};

struct PhraseSaid {
  int player = 0;
  int phrase = 0;
};

struct TimeRanOut {
  int player = 0;
};

/// A message from the host, for the owner of the local game session. A snapshot is the whole game
/// so far, or the next game.
using ClientEvent =
    std::variant<TableSnapshot, session::Event, CommandIgnored, PhraseSaid, TimeRanOut>;

/// Someone who is asking to be let in.
struct Knock {
  std::uint64_t peer = 0;
  std::vector<std::string> names{};
};

struct Presence {
  session::Seats away{};
  session::Seats wants_rematch{};  ///< Players who have asked for a rematch.
  session::Seats end_unseen{};     ///< Players who have not yet seen the end of the game.
};

/// The client side of the protocol. It does no I/O, and validates everything that it receives.
class Client {
 public:
  enum class State : std::uint8_t {
    connecting,
    awaiting_approval,  ///< The table's members are being asked to let us in.
    seated,
    reconnecting,  ///< We were seated, and lost the connection.
    refused,       ///< This is final.
  };

  explicit Client(JoinRequest join_request) : join_request_(std::move(join_request)) {}

  // Called by the transport.
  void connect();
  void receive_line(std::string_view line);
  void disconnect();
  void give_up(Refusal refusal);

  /// Clears a refusal, when another attempt may succeed.
  void retry(State state) { state_ = state; }
  void set_time(Milliseconds now) { now_ = now; }
  std::string take_lines();
  bool is_greeted() const { return is_greeted_; }

  // Called for the player. Anything sent while we are not seated is dropped.
  void send(const session::Command& command);
  void say(int player, int phrase);
  void answer_knock(std::uint64_t peer, bool lets_in);
  void seat_computer(int player);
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
  const std::vector<Knock>& knocks() const { return knocks_; }

  /// The id of the game at the table, once one has begun.
  std::uint64_t game_id() const { return game_id_; }

  /// The time left for the current choice, if the table has a clock.
  std::optional<int> seconds_left() const;

  /// Whether we have seen the end of the current game.
  bool has_ended() const { return ended_at_ != never; }

  /// Whether the game has only just ended, and some player has not yet acknowledged that.
  bool awaits_end_acks() const;

  /// When `seconds_left` or `awaits_end_acks` next changes by itself.
  Milliseconds next_tick() const;

 private:
  void handle_greeting(Fields& fields);
  void handle_table_message(std::string_view word, Fields& fields);
  void handle_ready(Fields& fields);
  void handle_knock(Fields& fields);
  void keep_own_names(std::vector<Seat>& seats) const;
  void write(const std::string& line);
  std::string join_lines() const;

  JoinRequest join_request_;
  State state_ = State::connecting;
  Refusal refusal_ = Refusal::unreachable;
  bool is_greeted_ = false;
  SnapshotReader reader_;
  Game game_{};
  int players_ = 0;
  std::uint64_t game_id_ = 0;
  int sequence_ = 0;  ///< Of the last event taken. TURN in the protocol.
  std::vector<std::pair<int, ClientEvent>> events_;
  Presence presence_;
  std::vector<Knock> knocks_;
  Milliseconds now_ = 0;
  Milliseconds clock_ends_at_ = never;
  Milliseconds ended_at_ = never;
  bool has_confirmed_end_ = false;  ///< On the current connection.
  std::string lines_;
};

/// Applies a client event about the same game to a guest's session. If the event is inconsistent,
/// the client gives up on the host.
void follow(Client& client, const ClientEvent& event, session::GameSession& game_session);

}  // namespace slidestop::net

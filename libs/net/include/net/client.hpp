#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "net/messages.hpp"

namespace slidestop::net {

/// How someone means to get to a table. With a token and nothing else, they are coming back.
struct JoinRequest {
  std::string token{};  ///< Empty to watch.
  std::vector<std::string> names{};
  std::string code{};
  int table = 0;                                     ///< One that was picked from a list.
  std::optional<TableSnapshot> plan = std::nullopt;  ///< For a table that is to be opened.
  int pace = 0;  ///< How long they need to see each of a computer's actions.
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

/// What a host has told us, for whoever keeps the game at this end. A snapshot is the whole game so
/// far, or the next game.
using ClientEvent =
    std::variant<TableSnapshot, session::Event, CommandIgnored, PhraseSaid, TimeRanOut>;

/// Someone who is asking to be let in.
struct Knock {
  std::uint64_t peer = 0;
  std::vector<std::string> names{};
};

struct Presence {
  session::Seats away{};
  session::Seats eager{};   ///< For a rematch.
  session::Seats behind{};  ///< They have yet to see the end of the game.
};

/// One visitor's end of the protocol. It does no input or output, and believes nothing unchecked.
class Client {
 public:
  enum class State : std::uint8_t {
    connecting,
    asking,  ///< The table's members are being asked to let us in.
    seated,
    reconnecting,  ///< We were seated, and are trying to get back.
    refused,       ///< This is final.
  };

  explicit Client(JoinRequest join_request) : join_request_(std::move(join_request)) {}

  // These are for whoever has the connection.
  void connect();
  void hear(std::string_view line);
  void disconnect();
  void give_up(Refusal refusal);

  /// Takes a refusal back, where another try may have a better answer.
  void retry(State state) { state_ = state; }
  void set_time(Milliseconds now) { now_ = now; }
  std::string take_lines();
  bool is_greeted() const { return is_greeted_; }

  // These are for the player. What is sent while we are not seated is dropped.
  void send(const session::Command& command);
  void say(int player, int phrase);
  void answer_knock(std::uint64_t peer, bool lets_in);
  void seat_computer(int player);
  void ask_for_rematch();
  void confirm_end();
  void leave();

  /// The oldest that has not been taken.
  std::optional<ClientEvent> take_event();

  State state() const { return state_; }
  Refusal refusal() const { return refusal_; }
  const JoinRequest& join_request() const { return join_request_; }
  const std::string& code() const { return join_request_.code; }
  const Presence& presence() const { return presence_; }
  const std::vector<Knock>& knocks() const { return knocks_; }

  /// The id of the game at the table, once one has begun.
  std::uint64_t game_id() const { return game_id_; }

  /// For the choice that is being made, where the table has a clock.
  std::optional<int> seconds_left() const;

  /// We have seen the end of that game.
  bool has_ended() const { return ended_at_ != never; }

  /// It has only just ended, and someone has yet to hear of that.
  bool awaits_stragglers() const;

  /// When `seconds_left` or `awaits_stragglers` next changes by itself.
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
  Refusal refusal_ = Refusal::nobody_there;
  bool is_greeted_ = false;
  SnapshotReader reader_;
  Game game_{};
  int players_ = 0;
  std::uint64_t game_id_ = 0;
  int sequence_ = 0;  ///< Of the last tiding that has been taken.
  std::vector<std::pair<int, ClientEvent>> events_;
  Presence presence_;
  std::vector<Knock> knocks_;
  Milliseconds now_ = 0;
  Milliseconds clock_ends_at_ = never;
  Milliseconds ended_at_ = never;
  bool has_confirmed_end_ = false;  ///< Over this connection.
  std::string lines_;
};

/// Brings a guest's contest up to date with a tiding about the same game. A host that makes no
/// sense is given up.
void follow(Client& client, const ClientEvent& event, session::GameSession& game_session);

}  // namespace slidestop::net

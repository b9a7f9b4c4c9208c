#pragma once

#include <array>
#include <memory>
#include <optional>

#include "net/messages.hpp"
#include "net/server_context.hpp"

namespace slidestop::net {

/// Someone who wants to sit down, come back or look on.
struct Arrival {
  ConnectionId peer = 0;
  int pace = 0;         ///< How long they need to see each of a computer's actions.
  std::string token{};  ///< Empty for a watcher.
  std::vector<std::string> names{};
};

/// One game and everyone around it. Its contest decides what may happen; the table decides who may
/// ask for it. table_seats.cpp has the comings and goings, and table_file.cpp what is stored.
class Table {
 public:
  /// The owner holds the plan's seats of the kind `person`. Its remote ones are vacant.
  Table(ServerContext& context, int number, std::string code, const std::string& owner,
        TableSnapshot plan);

  /// A table with no game yet, for `restore` to fill.
  Table(ServerContext& context, int number) : context_(context), number_(number) {}

  /// Null if the text is no table's file.
  static std::unique_ptr<Table> restore(ServerContext& context, int number, std::string_view text);

  const std::string& code() const { return code_; }
  bool knows(std::string_view token) const;
  Listing listing() const;
  bool has_begun() const { return vacant_.none(); }
  bool is_over() const { return session_->is_over(); }

  /// Gives a newcomer seats, or a member theirs again, or lets a watcher look on.
  void welcome(const Arrival& arrival);

  /// Asks the members whether to let a newcomer in.
  void announce(const Arrival& arrival);
  void hear(ConnectionId peer, std::string_view word, Fields& fields);
  void part_with(ConnectionId peer);
  void receive(int id, const session::EngineReply& answer);

  /// Call `wake` once `due` has come.
  Milliseconds due() const { return std::min({proceeds_at_, clock_ends_at_, cleared_at_}); }
  void wake();

  /// Nobody needs it any more.
  bool is_abandoned() const;
  void close();

 private:
  struct Holder {
    std::string token{};  ///< Empty for a vacant seat, and for one that was always a computer's.
    std::string name{};   ///< It is kept while a computer stands in.
    bool wants_rematch = false;
    bool has_seen_end = false;
  };

  struct Attendee : Arrival {
    RateLimiter talk{3, 2000};
  };

  const Record& record() const { return session_->record(); }
  int players() const { return static_cast<int>(record().seats.size()); }
  void lay_out(Record record);
  void begin_game(Record record);
  void obey(const Attendee& from, const session::Command& command, int turn);
  void settle();
  void pass_on(const session::Event& news);
  void think(int id, session::EngineRequest question);
  void set_timers();
  void move_for_latecomer(const Action& action);
  void tell_all(const std::string& lines);
  void log(const std::string& event) const;

  Attendee* attendee(ConnectionId peer);
  bool holds(const Arrival& who, int player) const;
  bool is_present(int player) const;
  bool hear_member(const Attendee& from, std::string_view word, Fields& fields);
  bool has_room_for(const Arrival& arrival) const;
  void give_seats(const Arrival& arrival);
  void give_seats_back(const Arrival& arrival);
  void change_seat(int player, Seat seat);
  void answer_knock(ConnectionId peer, bool lets_in);
  void seat_computer(int player);
  void ask_for_rematch(const Attendee& from);
  void let_leave(const Attendee& from);
  TableSnapshot snapshot_for(const Arrival& who) const;
  std::string presence_line() const;
  void describe_to(const Attendee& who);
  void describe_to_all();

  void store();
  void store_last_action();

  ServerContext& context_;
  int number_;
  std::string code_;
  std::string owner_;
  TableRules rules_;
  session::Seats vacant_;
  std::array<Holder, max_seats> holders_;
  std::unique_ptr<session::GameSession> session_;
  std::vector<Attendee> attendees_;
  std::vector<Arrival> knockers_;
  RateLimiter knocks_{8, 5000};

  int turn_ = 0;                 ///< The number of the last news. A command must name it.
  session::Seats has_proposed_;  ///< Since the last action, so that nobody can pester.
  int last_question_ = 0;
  int session_request_ = 0;  ///< The contest's own id for it, or 0 if it is for a latecomer.
  int clock_turn_ = -1;      ///< The turn for which the clock was started.
  Milliseconds acted_at_ = 0;
  Milliseconds clock_ends_at_ = never;
  Milliseconds proceeds_at_ = never;
  Milliseconds cleared_at_ = never;
  bool is_stored_ = false;
  bool is_given_up_ = false;
};

}  // namespace slidestop::net

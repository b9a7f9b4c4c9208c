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
struct Arrival;

struct Limits {
  int tables = 2000;  ///< With 1 it is a player's own host, where no visitor may open a table.
  int connections = 4500;
  int strangers = 256;  ///< Connections that are at no table.

  // These two are not for this machine's own address, which everyone who comes by ssh shares.
  int connections_an_address = 64;
  int tables_an_address = 16;
};

/// Many tables, or one, and the door to them. It does no input or output: lines come in, and
/// letters go out. Each call is told the time.
class Server {
 public:
  Server(Keeper& keeper, Limits limits, Milliseconds now);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  /// Opens a table for whoever comes with that token, unless they have one.
  void open(const std::string& owner, Sitting plan);

  /// Brings back a table that was stored. False if the text is no table's.
  bool restore(int number, std::string_view text);

  /// Sends everyone away, and discards what is stored.
  void close_tables();

  /// The address is empty for this machine's own.
  void meet(Visitor visitor, const std::string& address, Milliseconds now);
  void hear(Visitor visitor, std::string_view line, Milliseconds now);
  void part_with(Visitor visitor, Milliseconds now);
  void receive(int table, int id, const session::Answer& answer, Milliseconds now);

  /// Call `wake` once that time has come. It is `never` while all is at rest.
  Milliseconds next_wake() const;
  void wake(Milliseconds now);

  std::vector<Letter> take_letters();

 private:
  struct Guest {
    std::string address;
    Milliseconds heard_at = 0;
    std::optional<int> pace = std::nullopt;  ///< Once they have greeted us.
    int table = 0;
    bool is_guessing = false;
    Allowance lines{1000, 20};
    std::unique_ptr<SittingReader> plan{};
  };

  struct Guess {
    Visitor visitor;
    std::string token;
    std::string code;
    std::vector<std::string> names;
  };

  struct Opened {
    std::unique_ptr<Table> table;
    std::string address{};
  };

  void greet(Visitor visitor, Guest& guest, Fields& fields);
  void hear_stranger(Visitor visitor, Guest& guest, Fields& fields);
  void hear_arrival(Visitor visitor, Guest& guest, std::string_view word, Fields& fields);
  void open_for(const Arrival& arrival, Guest& guest);
  void queue_guess(Guess guess, Guest& guest);
  void check_guesses();
  void list_tables(Visitor visitor);
  void make_room_for_stranger();
  int table_of(std::string_view token) const;
  int table_with(std::string_view code) const;
  Table& attach(Visitor visitor, int table);
  void forget(Visitor visitor);
  void tidy(int table = 0);

  House house_;
  Limits limits_;
  std::map<Visitor, Guest> guests_;
  std::map<Visitor, Guest*> strangers_;
  std::map<int, Opened> tables_;
  int last_table_ = 0;

  /// A wrong code spends this. While it is spent, all codes wait their turn to be checked.
  Allowance wrong_codes_{10, 2000};
  std::deque<Guess> guesses_;
};

}  // namespace slidestop::net

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "net/protocol.hpp"

// Values as lines of the protocol, and back. Nothing that is read here is trusted.

namespace slidestop::net {

/// The words with spaces between them, and the end of a line.
std::string line_of(std::initializer_list<std::string_view> words);

/// Takes a line apart from the left. A field that is not what it should be spoils the line, and
/// reads as a harmless value. Fields that are left over are for later versions.
class Fields {
 public:
  explicit Fields(std::string_view line) : rest_(line) {}

  std::string_view word();
  std::string_view rest();
  int number(int lowest = 0, int highest = INT32_MAX);
  int seat() { return number(0, max_seats - 1); }
  std::uint64_t number64();
  std::string token();
  Action action(Game game);
  Game game();

  /// The rest of the line: up to four names with commas between them, or none.
  std::vector<std::string> names();

  bool is_valid() const { return is_valid_; }
  void invalidate() { is_valid_ = false; }

 private:
  template <typename Value>
  Value value_or_invalidate(Result<Value> read);

  std::string_view rest_;
  bool is_valid_ = true;
};

std::string names_text(const std::vector<std::string>& names);

inline constexpr std::string_view greeting_word = "slide-stop";

/// A guest adds its pace, and a host whether anyone may open a table there.
std::string greeting_line(int detail);

std::string refusal_line(Refusal refusal);
Refusal read_refusal(Fields& fields);

/// `sequence` is the number of the last news that the sender has had.
std::string command_line(const session::Command& command, int sequence);
std::optional<session::Command> read_command(std::string_view verb, Fields& fields, Game game);

std::string news_line(const session::Event& event, int sequence);
session::Event read_news(Fields& fields, Game game, int players);

std::string listing_line(const Listing& listing);
Listing read_listing(Fields& fields);

/// Several lines, which end with the actions so that more can be added.
std::string snapshot_lines(const TableSnapshot& snapshot);

/// Puts a sitting together again.
class SnapshotReader {
 public:
  /// False if that is no word of a sitting's lines.
  bool read(std::string_view word, Fields& fields);

  /// Nothing unless the lines have told of a whole game.
  std::optional<TableSnapshot> take();

 private:
  void read_game(Fields& fields);
  void read_seat(Fields& fields);
  void read_mark(Fields& fields);
  void read_actions(Fields& fields);

  std::optional<TableSnapshot> snapshot_;
};

}  // namespace slidestop::net

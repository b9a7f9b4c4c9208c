#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "net/protocol.hpp"

// Encoding and decoding of protocol lines. All input is untrusted.

namespace slidestop::net {

/// Joins the words with spaces, and appends a newline.
std::string line_of(std::initializer_list<std::string_view> words);

/// Parses a line's fields from left to right. A malformed field marks the line invalid, and reads
/// as a harmless value. Extra fields are ignored, for the sake of later versions.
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

/// `detail` is a guest's pace, or for a host whether anyone may open a table there.
std::string greeting_line(int detail);

std::string refusal_line(Refusal refusal);
Refusal read_refusal(Fields& fields);

/// `sequence` is that of the last `news` line that the sender received (TURN in the protocol).
std::string command_line(const session::Command& command, int sequence);
std::optional<session::Command> read_command(std::string_view verb, Fields& fields, Game game);

std::string news_line(const session::Event& event, int sequence);
session::Event read_news(Fields& fields, Game game, int players);

std::string listing_line(const Listing& listing);
Listing read_listing(Fields& fields);

/// The actions come last, so that more can be appended.
std::string snapshot_lines(const TableSnapshot& snapshot);

/// Rebuilds a TableSnapshot from its lines.
class SnapshotReader {
 public:
  /// False if `word` does not begin a snapshot line.
  bool read(std::string_view word, Fields& fields);

  /// Nullopt unless the lines described a complete game.
  std::optional<TableSnapshot> take();

 private:
  void read_game(Fields& fields);
  void read_seat(Fields& fields);
  void read_mark(Fields& fields);
  void read_actions(Fields& fields);

  std::optional<TableSnapshot> snapshot_;
};

}  // namespace slidestop::net

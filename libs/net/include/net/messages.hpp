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
  bool flag() { return number(0, 1) == 1; }
  int animal() { return number(0, animal_count - 1); }
  std::uint64_t number64();

  /// Seconds since 1970.
  std::int64_t date();
  std::string token();
  Action action(Game game);
  Game game();

  /// The rest of the line: up to four names with commas between them, or none.
  std::vector<std::string> names();

  /// The rest of the line, as one name.
  std::string name();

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

inline std::string_view flag_text(bool is_set) { return is_set ? "1" : "0"; }

/// A guest sends its pace and its animal. A host sends whether it is a club, and its id.
std::string greeting_line(int first, std::uint64_t second);

std::string refusal_line(Refusal refusal);
Refusal read_refusal(Fields& fields);

/// `sequence` is that of the last `news` line that the sender received (TURN in the protocol).
std::string command_line(const session::Command& command, int sequence);
std::optional<session::Command> read_command(std::string_view verb, Fields& fields, Game game);

/// Whether the host always answers it, with news or with `ignored`.
inline bool gets_answer(const session::Command& command) {
  using Verb = session::Command::Verb;
  return command.verb == Verb::choose || command.verb == Verb::undo || command.verb == Verb::draw ||
         command.verb == Verb::resign;
}

std::string news_line(const session::Event& event, int sequence);
session::Event read_news(Fields& fields, Game game, int players);

std::string listing_line(const Listing& listing);
Listing read_listing(Fields& fields);

std::string club_game_line(const ClubGame& game);
ClubGame read_club_game(Fields& fields);

std::string standing_line(const Standing& standing);
Standing read_standing(Fields& fields);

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
  void read_animal(Fields& fields);
  void read_mark(Fields& fields);
  void read_actions(Fields& fields);
  void read_stand_in_actions(Fields& fields);

  std::optional<TableSnapshot> snapshot_;
};

}  // namespace slidestop::net

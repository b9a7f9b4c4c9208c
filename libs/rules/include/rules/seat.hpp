#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/result.hpp"
#include "rules/game.hpp"

namespace slidestop {

enum class Level : std::uint8_t { random, easy, medium, hard, card, master, perfect };

/// The levels that play a game, weakest first.
std::span<const Level> levels_of(Game game);
std::string_view name_of(Level level);
Result<Level> parse_level(Game game, std::string_view text);

/// The colours that players can have. Can't Stop assigns the first four in order.
enum class SeatColor : std::uint8_t { red, yellow, green, blue, purple, orange };
inline constexpr int seat_color_count = 6;

std::string_view name_of(SeatColor color);
Result<SeatColor> parse_seat_color(std::string_view text);
SeatColor default_color(Game game, int player);

// Who can sit in a seat, besides a computer of some `Level`.

/// Identifies a person for good. A name is only their label, and may pass to someone else.
enum class ProfileId : std::uint32_t {
  unknown,   ///< Not looked up yet, so the name decides.
  nobody,    ///< A seat that counts for no profile, such as the default "Red".
  nameless,  ///< Whoever plays before anyone has said who they are.
};

/// Eight hexadecimal digits.
std::string to_string(ProfileId id);
std::optional<ProfileId> parse_profile_id(std::string_view text);

/// Someone at this keyboard.
struct LocalPerson {
  ProfileId profile = ProfileId::unknown;
  bool operator==(const LocalPerson&) const = default;
};

/// Someone on another machine.
struct RemotePerson {
  /// The number of the animal that they picked. Only their table knows it, so a record does not
  /// store it, and a seat equals its saved copy without it.
  std::optional<int> animal = std::nullopt;
  bool operator==(const RemotePerson&) const { return true; }
};

struct RivalRung {
  int rung = 0;  ///< An index into `rival_ids`.
  bool operator==(const RivalRung&) const = default;
};

/// An external program. The seat does not hold its command, so a saved file can never start a
/// program.
struct ExternalBot {
  /// Shown in place of the seat's name, if it is not empty. It comes from the command, so it is
  /// never stored, and a seat equals its saved copy without it.
  std::string label{};
  bool operator==(const ExternalBot&) const { return true; }
};

using Occupant = std::variant<LocalPerson, RemotePerson, Level, RivalRung, ExternalBot>;

/// An occupant without its details. A level and a rival are both computers.
enum class SeatKind : std::uint8_t { person, computer, bot, remote };

struct Seat {
  std::string name;
  Occupant occupant{};
  SeatColor color = SeatColor::red;

  SeatKind kind() const;
  /// Local or remote.
  bool is_person() const { return kind() == SeatKind::person || kind() == SeatKind::remote; }
  bool is_computer() const { return kind() == SeatKind::computer; }
  /// `nobody` unless the occupant is a local person.
  ProfileId profile() const;
  std::optional<Level> level() const;
  /// Empty unless the occupant is a rival.
  std::optional<int> rung() const;
  /// Empty unless the occupant is a remote person whose animal is known.
  std::optional<int> animal() const;

  bool operator==(const Seat&) const = default;
};

/// The seat of a level or a rival, named after its id.
Result<Seat> parse_computer(Game game, std::string_view id);

/// "hard" or "fox". Empty for any other kind of seat.
std::string_view computer_id(const Seat& seat);

/// The name to show. Default names, such as "Red" or "Easy 2", are translated.
Phrase shown_name(const Seat& seat);
PlayerNames player_names(std::span<const Seat> seats);
Phrase shown_name(SeatColor color);

/// What a person is called until they give a name.
inline constexpr std::string_view default_person_name = "Player";

/// Whether the name is a default that no person chose: `default_person_name`, or a colour.
bool is_placeholder_name(std::string_view name);

/// Ignores letter case and Unicode normal form.
bool is_same_name(std::string_view one, std::string_view other);

/// Equal for names that `is_same_name`, and the same in every release.
std::uint64_t name_hash(std::string_view name, std::uint64_t seed = 0);

/// Appends the number, and shortens the name if that is needed to fit.
std::string numbered_name(std::string_view name, int number);

/// Adds a number to each name that an earlier seat has too: "Sam", "Sam 2".
void make_names_unique(std::vector<Seat>& seats);

inline constexpr int max_name_columns = 20;

/// Trims and validates a name. Fails if it is empty, too wide or not plain text, or if it would
/// break a list of seats: it has a comma, or begins with `cpu:`.
Result<std::string> parse_name(std::string_view text);

/// A name, or `cpu:` and a level or a rival, for the player with that number.
Result<Seat> parse_seat(Game game, std::string_view text, int player);

/// Seats in playing order, as in `Ada,cpu:hard`. Duplicate names are numbered.
Result<std::vector<Seat>> parse_seats(Game game, std::string_view text);

/// The text that `parse_seat` reads.
std::string to_string(const Seat& seat);

/// Names each computer after its level or rival, with a number where two would have the same name.
void name_computers(std::vector<Seat>& seats);

/// Replaces `old_level` in every seat, and renames the computers.
void replace_level(std::vector<Seat>& seats, Level old_level, Level new_level);

/// People with no profile, named after their colours.
std::vector<Seat> default_seats(Game game, int players);

}  // namespace slidestop

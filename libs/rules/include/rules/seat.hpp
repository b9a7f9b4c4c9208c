#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rules/game.hpp"
#include "rules/result.hpp"

namespace slidestop {

enum class Level : std::uint8_t { random, easy, medium, hard, master, perfect };

/// The levels that play a game, weakest first.
std::span<const Level> levels_of(Game game);
std::string_view name_of(Level level);
Result<Level> parse_level(Game game, std::string_view text);

/// The colours that players can have. Can't Stop hands out the first four in order.
enum class SeatColor : std::uint8_t { red, yellow, green, blue, purple, orange };
inline constexpr int seat_color_count = 6;

std::string_view name_of(SeatColor color);
Result<SeatColor> parse_seat_color(std::string_view text);
SeatColor default_color(Game game, int player);

struct Seat {
  std::string name;
  std::optional<Level> computer = std::nullopt;  ///< Nothing for a person.
  SeatColor color = SeatColor::red;
  bool operator==(const Seat&) const = default;
};

inline constexpr int max_name_columns = 20;

/// The name without the spaces around it. Refuses one that is empty, too wide or not plain text,
/// and one that a list of seats could not hold: with a comma, or beginning `cpu:`.
Result<std::string> parse_name(std::string_view text);

/// A name, or `cpu:` and a level, for the player with that number.
Result<Seat> parse_seat(Game game, std::string_view text, int player);

/// Seats in playing order, as in `Ada,cpu:hard`.
Result<std::vector<Seat>> parse_seats(Game game, std::string_view text);

/// As `parse_seat` reads it.
std::string to_string(const Seat& seat);

/// Names each computer after its level, with a number where two would have the same name.
void name_computers(std::vector<Seat>& seats);

/// Seats another level wherever one plays.
void replace_level(std::vector<Seat>& seats, Level old_level, Level new_level);

/// People named after their colours.
std::vector<Seat> default_seats(Game game, int players);

std::vector<std::string> names_of(std::span<const Seat> seats);

}  // namespace slidestop

#include "rules/seat.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "rules/text.hpp"
#include "rules/unicode.hpp"

namespace slidestop {
namespace {

constexpr std::array all_levels{Level::random, Level::easy,   Level::medium,
                                Level::hard,   Level::master, Level::perfect};
constexpr std::array<std::string_view, all_levels.size()> level_names{
    "random", "easy", "medium", "hard", "master", "perfect"};
constexpr std::array<std::string_view, seat_color_count> color_names{"red",  "yellow", "green",
                                                                     "blue", "purple", "orange"};
constexpr std::string_view computer_prefix = "cpu:";

/// Combining accents take no columns, so width alone would let a name grow without end.
constexpr std::size_t max_name_bytes = 160;

template <typename Choice>
Result<Choice> parse_choice(std::string_view text, std::span<const std::string_view> names,
                            std::string_view noun) {
  const auto found = std::ranges::find(names, lower_case(trim(text)));
  if (found != names.end()) return static_cast<Choice>(found - names.begin());
  return Error{ErrorKind::bad_text, fmt::format("{} is not a {}: choose from {}", quote(text), noun,
                                                fmt::join(names, ", "))};
}

}  // namespace

std::span<const Level> levels_of(Game game) {
  return std::span(all_levels).first(all_levels.size() - (game == Game::slide5 ? 0 : 1));
}

std::string_view name_of(Level level) { return level_names.at(static_cast<int>(level)); }

Result<Level> parse_level(Game game, std::string_view text) {
  return parse_choice<Level>(text, std::span(level_names).first(levels_of(game).size()), "level");
}

std::string_view name_of(SeatColor color) { return color_names.at(static_cast<int>(color)); }

Result<SeatColor> parse_seat_color(std::string_view text) {
  return parse_choice<SeatColor>(text, color_names, "colour");
}

SeatColor default_color(Game game, int player) {
  if (game == Game::slide5) return player == 0 ? SeatColor::red : SeatColor::blue;
  return static_cast<SeatColor>(std::clamp(player, 0, cantstop::max_players - 1));
}

Result<std::string> parse_name(std::string_view text) {
  const std::string_view name = trim(text);
  const auto refuse = [&](std::string_view problem) {
    return Error{ErrorKind::bad_text, fmt::format("the name {} {}", quote(name), problem)};
  };
  if (name.size() > max_name_bytes || display_width(name) > max_name_columns) {
    return refuse(fmt::format("is too long: the most is {} columns", max_name_columns));
  }
  if (display_width(name) == 0) return Error{ErrorKind::bad_text, "a name cannot be empty"};
  if (printable(name) != name) return refuse("has a control character or is not UTF-8");
  if (name.find(',') != std::string_view::npos) return refuse("cannot have a comma");
  if (lower_case(name).starts_with(computer_prefix)) return refuse("cannot begin with cpu:");
  return std::string(name);
}

Result<Seat> parse_seat(Game game, std::string_view text, int player) {
  const SeatColor color = default_color(game, player);
  if (lower_case(trim(text)).starts_with(computer_prefix)) {
    const auto level = parse_level(game, trim(text).substr(computer_prefix.size()));
    if (!level) return level.error();
    return Seat{capitalised(name_of(*level)), *level, color};
  }
  const auto name = parse_name(text);
  if (!name) return name.error();
  return Seat{*name, std::nullopt, color};
}

Result<std::vector<Seat>> parse_seats(Game game, std::string_view text) {
  const auto pieces = split(text, ',');
  if (const auto start = start_position(game, static_cast<int>(pieces.size())); !start) {
    return start.error();
  }
  std::vector<Seat> seats;
  for (const std::string_view piece : pieces) {
    const auto seat = parse_seat(game, piece, static_cast<int>(seats.size()));
    if (!seat) return seat.error();
    seats.push_back(*seat);
  }
  name_computers(seats);
  return seats;
}

std::string to_string(const Seat& seat) {
  return seat.computer ? fmt::format("{}{}", computer_prefix, name_of(*seat.computer)) : seat.name;
}

void name_computers(std::vector<Seat>& seats) {
  for (auto seat = seats.begin(); seat != seats.end(); ++seat) {
    if (!seat->computer) continue;
    seat->name = capitalised(name_of(*seat->computer));
    if (std::ranges::count(seats, seat->computer, &Seat::computer) == 1) continue;
    const auto number =
        std::ranges::count(seats.begin(), seat + 1, seat->computer, &Seat::computer);
    seat->name += fmt::format(" {}", number);
  }
}

void replace_level(std::vector<Seat>& seats, Level old_level, Level new_level) {
  for (Seat& seat : seats) {
    if (seat.computer == old_level) seat.computer = new_level;
  }
  name_computers(seats);
}

std::vector<Seat> default_seats(Game game, int players) {
  std::vector<Seat> seats;
  for (int player = 0; player < players; ++player) {
    const SeatColor color = default_color(game, player);
    seats.push_back({capitalised(name_of(color)), std::nullopt, color});
  }
  return seats;
}

std::vector<std::string> names_of(std::span<const Seat> seats) {
  std::vector<std::string> names(seats.size());
  std::ranges::transform(seats, names.begin(), &Seat::name);
  return names;
}

}  // namespace slidestop

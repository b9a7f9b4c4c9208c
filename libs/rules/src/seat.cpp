#include "rules/seat.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/overloaded.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "rules/rivals.hpp"

namespace slidestop {
namespace {

constexpr std::array slide5_levels{Level::random, Level::easy,   Level::medium,
                                   Level::hard,   Level::master, Level::perfect};
constexpr std::array cantstop_levels{Level::random, Level::easy, Level::medium,
                                     Level::hard,   Level::card, Level::master};
constexpr std::array<std::string_view, 7> level_names{"random", "easy",   "medium", "hard",
                                                      "card",   "master", "perfect"};
constexpr std::array<std::string_view, seat_color_count> color_names{"red",  "yellow", "green",
                                                                     "blue", "purple", "orange"};
constexpr std::string_view computer_prefix = "cpu:";

/// Combining accents take no columns, so width alone would let a name grow without end.
constexpr std::size_t max_name_bytes = 160;

Phrase level_name(Level level) {
  switch (level) {
    case Level::random: return phrase_in("computer's name", "Random");
    case Level::easy: return phrase_in("computer's name", "Easy");
    case Level::medium: return phrase_in("computer's name", "Medium");
    case Level::hard: return phrase_in("computer's name", "Hard");
    case Level::card: return phrase_in("computer's name", "Card");
    case Level::master: return phrase_in("computer's name", "Master");
    case Level::perfect: break;
  }
  return phrase_in("computer's name", "Perfect");
}

/// The name that the seat has if nobody chose one.
Phrase default_name(const Seat& seat, std::string_view name) {
  if (const auto rung = seat.rung()) return rival_name(*rung);
  const auto* const color = std::ranges::find(color_names, lower_case(name));
  if (color != color_names.end()) {
    return shown_name(static_cast<SeatColor>(color - color_names.begin()));
  }
  if (seat.kind() == SeatKind::bot) return phrase_in("bot's name", "Bot");
  if (name == "Guest") return phrase_in("person's name", "Guest");
  return seat.level() ? level_name(*seat.level()) : phrase_in("person's name", "Player");
}

/// Version 1.0 counted emoji unknown to the C library as one column, and the names that it saved
/// must stay valid.
bool fits_as_name(std::string_view name) {
  constexpr char32_t first_new_emoji = 0x1f6dc;
  if (name.size() > max_name_bytes) return false;
  int columns = display_width(name);
  for (std::string_view rest = name; !rest.empty();) {
    const char32_t character = take_character(rest).value_or(U'?');
    if (character == first_new_emoji || (character >= 0x1fa70 && character <= 0x1faff)) --columns;
  }
  return columns <= max_name_columns;
}

}  // namespace

std::string to_string(ProfileId id) {
  return fmt::format("{:08x}", static_cast<std::uint32_t>(id));
}

std::optional<ProfileId> parse_profile_id(std::string_view text) {
  const auto number = text.size() == 8 ? parse_number<std::uint32_t>(text, 16) : std::nullopt;
  if (!number) return std::nullopt;
  return ProfileId{*number};
}

SeatKind Seat::kind() const {
  return std::visit(Overloaded{[](LocalPerson) { return SeatKind::person; },
                               [](RemotePerson) { return SeatKind::remote; },
                               [](Level) { return SeatKind::computer; },
                               [](RivalRung) { return SeatKind::computer; },
                               [](const ExternalBot&) { return SeatKind::bot; }},
                    occupant);
}

ProfileId Seat::profile() const {
  const auto* const person = std::get_if<LocalPerson>(&occupant);
  return person != nullptr ? person->profile : ProfileId::nobody;
}
std::optional<Level> Seat::level() const {
  const auto* const level = std::get_if<Level>(&occupant);
  return level != nullptr ? std::optional(*level) : std::nullopt;
}

std::optional<int> Seat::rung() const {
  const auto* const rival = std::get_if<RivalRung>(&occupant);
  return rival != nullptr ? std::optional(rival->rung) : std::nullopt;
}
std::optional<int> Seat::animal() const {
  const auto* const remote = std::get_if<RemotePerson>(&occupant);
  return remote != nullptr ? remote->animal : std::nullopt;
}

std::span<const Level> levels_of(Game game) {
  switch (game) {
    case Game::slide5: return slide5_levels;
    case Game::cantstop: break;
  }
  return cantstop_levels;
}

std::string_view name_of(Level level) { return level_names.at(static_cast<int>(level)); }

Result<Level> parse_level(Game game, std::string_view text) {
  std::vector<std::string_view> names;
  for (const Level level : levels_of(game)) names.push_back(name_of(level));
  if (const auto index = index_among(names, text)) return levels_of(game)[*index];
  return failure(ErrorKind::bad_text, phrase("{text} is not a level: choose from {choices}",
                                             {{"text", quote(text)}, {"choices", joined(names)}}));
}

std::string_view name_of(SeatColor color) { return color_names.at(static_cast<int>(color)); }

Result<SeatColor> parse_seat_color(std::string_view text) {
  if (const auto index = index_among(color_names, text)) return static_cast<SeatColor>(*index);
  return failure(ErrorKind::bad_text,
                 phrase("{text} is not a colour: choose from {choices}",
                        {{"text", quote(text)}, {"choices", joined(color_names)}}));
}

Phrase shown_name(SeatColor color) {
  const std::array<Phrase, seat_color_count> names{phrase("Red"),    phrase("Yellow"),
                                                   phrase("Green"),  phrase("Blue"),
                                                   phrase("Purple"), phrase("Orange")};
  return names.at(static_cast<int>(color));
}

SeatColor default_color(Game game, int player) {
  switch (game) {
    case Game::slide5: return player == 0 ? SeatColor::red : SeatColor::blue;
    case Game::cantstop: break;
  }
  return static_cast<SeatColor>(std::clamp(player, 0, cantstop::max_players - 1));
}

Result<std::string> parse_name(std::string_view text) {
  const std::string_view name = trim(text);
  const std::string quoted = quote(name);
  Phrase problem;
  if (!fits_as_name(name)) {
    problem = phrase("the name {name} is too long: the most is {most} columns",
                     {{"name", quoted}, {"most", max_name_columns}});
  } else if (printable(name) != name) {
    problem = phrase("the name {name} has a control character or is not UTF-8", {{"name", quoted}});
  } else if (display_width(name) == 0) {
    problem = phrase("a name cannot be empty");
  } else if (name.find(',') != std::string_view::npos) {
    problem = phrase("the name {name} cannot have a comma", {{"name", quoted}});
  } else if (lower_case(name).starts_with(computer_prefix)) {
    problem = phrase("the name {name} cannot begin with cpu:", {{"name", quoted}});
  }
  if (!problem.empty()) return failure(ErrorKind::bad_text, problem);
  return std::string(name);
}

Result<Seat> parse_computer(Game game, std::string_view id) {
  if (const auto rung = index_among(rival_ids, id)) {
    return Seat{capitalised(rival_ids.at(*rung)), RivalRung{*rung}};
  }
  const auto level = parse_level(game, id);
  if (level) return Seat{capitalised(name_of(*level)), *level};
  return failure(ErrorKind::bad_text,
                 phrase("{cause}, or a rival: {rivals}",
                        {{"cause", level.error().why()}, {"rivals", joined(rival_ids)}}));
}

std::string_view computer_id(const Seat& seat) {
  if (const auto rung = seat.rung()) return rival_ids.at(*rung);
  return seat.level() ? name_of(*seat.level()) : "";
}

Phrase shown_name(const Seat& seat) {
  const auto* const bot = std::get_if<ExternalBot>(&seat.occupant);
  if (bot != nullptr && !bot->label.empty()) return verbatim(bot->label);
  const std::string_view first_word = split(seat.name, ' ').front();
  const std::string_view suffix = std::string_view(seat.name).substr(first_word.size());
  const Phrase default_shown = default_name(seat, first_word);
  if (default_shown.english() != first_word ||
      (!suffix.empty() && !parse_number(suffix.substr(1)))) {
    return verbatim(seat.name);
  }
  return default_shown + verbatim(trim(suffix));
}

PlayerNames player_names(std::span<const Seat> seats) {
  PlayerNames names;
  for (const Seat& seat : seats) names.push_back(shown_name(seat));
  return names;
}

bool is_placeholder_name(std::string_view name) {
  return name == default_person_name || index_among(color_names, name).has_value();
}

bool is_same_name(std::string_view one, std::string_view other) {
  return one == other || case_folded(one) == case_folded(other);
}

std::uint64_t name_hash(std::string_view name, std::uint64_t seed) {
  for (const char letter : case_folded(name))
    seed = Random(seed, static_cast<unsigned char>(letter)).next();
  return seed;
}

std::string numbered_name(std::string_view name, int number) {
  const std::string suffix = fmt::format(" {}", number);
  std::string kept;
  while (!name.empty()) {
    const std::string longer = kept + std::string(take_grapheme(name));
    if (!parse_name(longer + suffix)) break;
    kept = longer;
  }
  return std::string(trim(kept + suffix));
}

void make_names_unique(std::vector<Seat>& seats) {
  for (auto seat = seats.begin(); seat != seats.end(); ++seat) {
    const auto has_name = [&](const Seat& other) {
      return &other != &*seat && is_same_name(other.name, seat->name);
    };
    if (std::none_of(seats.begin(), seat, has_name)) continue;
    const std::string name = seat->name;
    for (int number = 2; std::ranges::any_of(seats, has_name); ++number) {
      seat->name = numbered_name(name, number);
    }
  }
}

Result<Seat> parse_seat(Game game, std::string_view text, int player) {
  const SeatColor color = default_color(game, player);
  if (lower_case(trim(text)).starts_with(computer_prefix)) {
    auto seat = parse_computer(game, trim(text).substr(computer_prefix.size()));
    if (seat) seat->color = color;
    return seat;
  }
  const auto name = parse_name(text);
  if (!name) return name.error();
  return Seat{*name, LocalPerson{}, color};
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
  make_names_unique(seats);
  return seats;
}

std::string to_string(const Seat& seat) {
  return seat.is_computer() ? fmt::format("{}{}", computer_prefix, computer_id(seat)) : seat.name;
}

void name_computers(std::vector<Seat>& seats) {
  for (auto seat = seats.begin(); seat != seats.end(); ++seat) {
    if (!seat->is_computer()) continue;
    const std::string_view id = computer_id(*seat);
    seat->name = capitalised(id);
    if (std::ranges::count(seats, id, computer_id) == 1) continue;
    seat->name +=
        " " + fmt::to_string(std::ranges::count(seats.begin(), seat + 1, id, computer_id));
  }
}

void replace_level(std::vector<Seat>& seats, Level old_level, Level new_level) {
  for (Seat& seat : seats) {
    if (seat.level() == old_level) seat.occupant = new_level;
  }
  name_computers(seats);
}

std::vector<Seat> default_seats(Game game, int players) {
  std::vector<Seat> seats;
  for (int player = 0; player < players; ++player) {
    const SeatColor color = default_color(game, player);
    seats.push_back({capitalised(name_of(color)), LocalPerson{ProfileId::nobody}, color});
  }
  return seats;
}

}  // namespace slidestop

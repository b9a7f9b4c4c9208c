#include "rules/seat_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/document.hpp"
#include "base/text.hpp"

namespace slidestop {
namespace {

constexpr std::array<std::string_view, 4> kind_names{"person", "computer", "bot", "remote"};

/// Parses the other spellings that people use: `cpu hard`, `CPU-hard` or `computer: hard`.
std::optional<Seat> loosely_written_computer(Game game, std::string_view text) {
  const std::string lowered = lower_case(trim(text));
  for (const std::string_view prefix : {"cpu", "computer"}) {
    if (!lowered.starts_with(prefix)) continue;
    const std::size_t id = lowered.find_first_not_of(" :-_=.(", prefix.size());
    if (id == std::string::npos || id == prefix.size()) continue;
    const auto seat = parse_computer(game, lowered.substr(id, lowered.find(')') - id));
    if (seat) return *seat;
  }
  return std::nullopt;
}

bool parses_as_computer(const std::string& name) {
  bool could = false;
  for (const Game game : all_games) could = could || loosely_written_computer(game, name);
  return could;
}

std::string name_checksum(const Seat& seat) {
  return fmt::format("{:04x}", name_hash(seat.name) & 0xffff);
}

}  // namespace

Occupant occupant_of(SeatKind kind) {
  if (kind == SeatKind::bot) return ExternalBot{};
  return kind == SeatKind::remote ? Occupant(RemotePerson{}) : LocalPerson{};
}

std::string seat_text(const Seat& seat) {
  std::string text = fmt::format("{}, {}", to_string(seat), name_of(seat.color));
  if (seat.is_computer()) {
    if (seat.name != capitalised(computer_id(seat))) text += ", " + seat.name;
  } else if (seat.kind() != SeatKind::person || parses_as_computer(seat.name)) {
    text += fmt::format(", {}", kind_names.at(static_cast<int>(seat.kind())));
  }
  return escaped(text);
}

std::string profile_tags(std::span<const Seat> seats) {
  std::vector<std::string> tags;
  for (const Seat& seat : seats) {
    if (seat.kind() != SeatKind::person || seat.profile() == ProfileId::unknown) continue;
    tags.push_back(fmt::format("{}.{}", to_string(seat.profile()), name_checksum(seat)));
  }
  return fmt::format("{}", fmt::join(tags, " "));
}

bool apply_profile_tags(std::string_view text, std::span<Seat> seats) {
  const std::string lowered = lower_case(text);
  for (const std::string_view tag : words(lowered)) {
    const auto halves = split(tag, '.');
    const auto id = parse_profile_id(halves.front());
    if (!id || halves.size() != 2) return false;
    const auto seat = std::ranges::find_if(seats, [&](const Seat& each) {
      return each.profile() == ProfileId::unknown && name_checksum(each) == halves.back();
    });
    if (seat != seats.end()) seat->occupant = LocalPerson{*id};
  }
  return true;
}

Result<> add_seat(Game game, std::string_view text, std::vector<Seat>& seats) {
  const int player = static_cast<int>(seats.size());
  if (player == most_players(game)) {
    return failure(ErrorKind::out_of_range,
                   plural("{game} has at most {count} player", "{game} has at most {count} players",
                          most_players(game), {{"game", title_of(game)}}));
  }
  auto pieces = split(text, ',');
  // A Chinese keyboard types a wide comma, which is otherwise part of the name.
  constexpr std::string_view wide_comma = "，";
  if (const std::size_t at = text.rfind(wide_comma);
      pieces.size() == 1 && at != std::string_view::npos) {
    const std::string_view last = text.substr(at + wide_comma.size());
    if (parse_seat_color(last)) pieces = {text.substr(0, at), last};
  }
  auto seat = parse_seat(game, pieces[0], player);
  if (!seat) return seat.error();
  const auto kind = index_among(kind_names, pieces.size() == 3 ? pieces[2] : "");
  if (const auto computer = loosely_written_computer(game, pieces[0]); computer && !kind) {
    *seat = *computer;
    seat->color = default_color(game, player);
  }
  const bool has_kind = kind && *kind != static_cast<int>(SeatKind::computer);
  if (pieces.size() > (seat->is_computer() || has_kind ? 3 : 2)) {
    return failure(ErrorKind::bad_text,
                   phrase("a player is a name and a colour, not {text}", {{"text", quote(text)}}));
  }
  if (pieces.size() > 1) {
    if (auto read = assign(seat->color, parse_seat_color(trim(pieces[1]))); !read) return read;
  }
  if (seat->is_computer() && pieces.size() > 2) {
    if (auto read = assign(seat->name, parse_name(pieces[2])); !read) return read;
  } else if (has_kind) {
    seat->occupant = occupant_of(static_cast<SeatKind>(*kind));
  }
  seats.push_back(*seat);
  return {};
}

}  // namespace slidestop

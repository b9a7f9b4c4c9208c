#include "seat_text.hpp"

#include <fmt/format.h>

#include "document.hpp"
#include "rules/text.hpp"

namespace slidestop::storage {

std::string seat_text(const Seat& seat) {
  std::string text = fmt::format("{}, {}", to_string(seat), name_of(seat.color));
  if (seat.computer && seat.name != capitalised(name_of(*seat.computer))) text += ", " + seat.name;
  return escaped(text);
}

Result<> add_seat(Game game, std::string_view text, std::vector<Seat>& seats) {
  const int most = game == Game::slide5 ? 2 : cantstop::max_players;
  if (std::ssize(seats) == most) {
    return Error{ErrorKind::out_of_range,
                 fmt::format("{} has at most {} players", title_of(game), most)};
  }
  const auto pieces = split(text, ',');
  auto seat = parse_seat(game, pieces[0], static_cast<int>(seats.size()));
  if (!seat) return seat.error();
  if (pieces.size() > (seat->computer ? 3 : 2)) {
    return Error{ErrorKind::bad_text,
                 fmt::format("a player is a name and a colour, not {}", quote(text))};
  }
  if (pieces.size() > 1) {
    if (auto read = assign(seat->color, parse_seat_color(trim(pieces[1]))); !read) return read;
  }
  if (pieces.size() > 2) {
    if (auto read = assign(seat->name, parse_name(pieces[2])); !read) return read;
  }
  seats.push_back(*seat);
  return {};
}

}  // namespace slidestop::storage

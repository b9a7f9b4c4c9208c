#include "plain/seating.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "rules/text.hpp"

namespace slidestop::console {
namespace {

std::string name_question(int player) {
  return fmt::format("Name of player {}, {} (or just Enter {}):", player + 1,
                     name_of(default_color(Game::cantstop, player)),
                     player == 0 ? "for Red and Yellow" : "to start");
}

Result<> add_named_seat(const std::string& typed, std::vector<Seat>& seats) {
  const auto seat = parse_seat(Game::cantstop, typed, static_cast<int>(seats.size()));
  if (!seat) return seat.error();
  if (!seat->computer && std::ranges::count(seats, seat->name, &Seat::name) > 0) {
    return Error{ErrorKind::bad_text, seat->name + " is playing already: choose another name"};
  }
  seats.push_back(*seat);
  return {};
}

}  // namespace

std::vector<Seat> ask_for_seats(Dialogue& dialogue) {
  dialogue.say(
      "Who is playing? Type 1 to 4 names, one at a time. For a computer, type cpu:easy,\n"
      "cpu:medium, cpu:hard or cpu:master.");
  std::vector<Seat> seats;
  while (seats.size() < cantstop::max_players) {
    const auto typed = dialogue.ask(name_question(static_cast<int>(seats.size())));
    if (!typed) return {};
    if (typed->empty()) break;
    Result<> added;
    if (seats.empty() && typed->find(',') != std::string::npos) {
      const auto everyone = parse_seats(Game::cantstop, *typed);
      if (everyone) return *everyone;
      added = everyone.error();
    } else {
      added = add_named_seat(*typed, seats);
    }
    if (!added) dialogue.say(capitalised(added.error().message) + '.');
  }
  name_computers(seats);
  return seats.empty() ? default_seats(Game::cantstop, 2) : seats;
}

}  // namespace slidestop::console

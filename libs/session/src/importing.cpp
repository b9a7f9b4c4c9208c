#include "session/importing.hpp"

#include <algorithm>
#include <tuple>

namespace slidestop::session {
namespace {

std::uint64_t imported_id(const Record& game) {
  return identity_of({.history = game.history, .seats = game.seats, .started = game.started});
}

auto course_of(const Summary& game) {
  return std::tie(game.actions, game.turns, game.finished, game.winner, game.ended);
}

}  // namespace

Record as_imported(Record game, std::int64_t now) {
  game.id = imported_id(game);
  game.imported = true;
  if (game.started == 0) game.started = now;
  // It must not use up someone's go at that day's dice.
  game.daily.clear();
  for (Seat& seat : game.seats) {
    if (seat.kind() == SeatKind::remote) seat.occupant = LocalPerson{};
  }
  return game;
}

const Summary* find_saved_copy(const Record& game, std::span<const Summary> saved,
                               const Tutor& tutor) {
  const Summary own = summarise(game, tutor);
  const std::uint64_t id = imported_id(game);
  const auto found = std::ranges::find_if(saved, [&](const Summary& other) {
    // A practice game does not count toward habits, so importing it adds something.
    const bool counts = other.credit != Credit::practice || other.source != Source::screen;
    return (other.id == id && other.source == Source::imported) ||
           (counts && is_same_game(own, other) && course_of(own) == course_of(other));
  });
  return found == saved.end() ? nullptr : &*found;
}

}  // namespace slidestop::session

// Settings and progress.

#include "storage/settings.hpp"

#include "fuzz.hpp"
#include "storage/progress.hpp"

namespace slidestop::fuzz {

void try_input(Game game, std::string_view text) {
  const auto [settings, problem] = storage::parse_settings(game, text, "file");
  if (problem) require_safe(problem->message);
  for (const Seat& seat : settings.seats) require_safe(seat.name);
  const int players = settings.seats.empty() ? 2 : static_cast<int>(settings.seats.size());
  require(start_position(game, players) &&
              cantstop::State::create({.players = players, .goal = settings.goal}),
          "the settings make a game");

  const auto progress = storage::parse_progress(game, text, "file");
  if (progress.problem) require_safe(progress.problem->message);
  for (const std::string& id : progress.value) require_safe(id);
}

}  // namespace slidestop::fuzz

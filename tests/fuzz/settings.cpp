// Settings, profiles and progress.

#include "storage/settings.hpp"

#include "fuzz.hpp"
#include "storage/household.hpp"

namespace slidestop::fuzz {
namespace {

template <typename Value>
Value with_safe_messages(const Loaded<Value>& loaded) {
  if (loaded.problem) require_safe(loaded.problem->message);
  for (const Error& warning : loaded.warnings) require_safe(warning.message);
  return loaded.value;
}

}  // namespace

void try_input(Game game, std::string_view text) {
  session::Settings settings = with_safe_messages(storage::parse_settings(text, "file"));
  const std::vector<Seat>& seats = settings.lineups[game].seats;
  for (const Seat& seat : seats) require_safe(seat.name);
  require(seats.empty() || start_position(game, static_cast<int>(seats.size())),
          "the seats make a game");

  const session::Household household = with_safe_messages(
      storage::profiles_in(parse_document(storage::profiles_format, text, "file")));
  for (const session::Profile& profile : household.profiles) {
    require_safe(profile.name + profile.portrait + profile.language);
    require(household.find(profile.id) != nullptr, "every profile has an id");
  }
  for (const auto& [key, done] : with_safe_messages(
           storage::progress_in(parse_document(storage::progress_format, text, "file")))) {
    // Progress from before there were profiles has no name.
    if (!key.second.name.empty()) require_safe(key.second.name);
    for (const std::string& id : done.undated()) require_safe(id);
  }
}

}  // namespace slidestop::fuzz

#include "launch.hpp"

#include <unistd.h>

#include <set>

#include "app/online/network.hpp"
#include "base/text.hpp"
#include "curses/terminal.hpp"
#include "os/portable.hpp"
#include "storage/archive.hpp"
#include "storage/household.hpp"
#include "storage/settings.hpp"

namespace slidestop::runtime {
namespace {

Phrase file_warnings(const std::optional<Error>& problem, const std::vector<Error>& warnings) {
  Phrase text = describe_warnings(warnings);
  if (!problem) return text;
  return text + phrase("There is a problem: {cause}.", {{"cause", problem->why()}}) +
         phrase("That file is left as it is, so changes to it are not kept.");
}

/// The files may name a language that only a later version has, so their parsers accept any code.
Phrase language_warnings(const session::Settings& settings, const session::Household& household) {
  std::set<std::string> codes{settings.language};
  for (const session::Profile& member : household.members()) codes.insert(member.language);
  Phrase text;
  for (const std::string& code : codes) {
    if (code.empty() || i18n::find_language(code) != nullptr) continue;
    text += phrase("The language {code} is not known here: choose another in Settings.",
                   {{"code", quote(code)}});
  }
  return text;
}

/// Empty unless the flags ask for a table. With --host, `plan` is the game that the flags opened.
app::AppTask initial_task(const cli::Flags& flags, const std::optional<Record>& plan) {
  using Mode = cli::NetworkFlags::Mode;
  using Kind = app::TableRequest::Kind;
  const cli::NetworkFlags& network = flags.network;
  if (network.mode == Mode::none || (network.mode == Mode::host && !plan)) return {};
  if (network.mode != Mode::host) {
    const app::TableRequest request{network.mode == Mode::watch ? Kind::watch : Kind::join,
                                    network.invitation.address,
                                    {.names = network.names, .code = network.invitation.code}};
    return [request](app::App& app) {
      request.join_request.code.empty() ? open_lobby(app, request) : connect_to_table(app, request);
    };
  }
  return [network, game = *plan, has_seats = !flags.players.empty(),
          has_seed = flags.seed.has_value()](app::App& app) {
    Record record = game;
    if (!has_seats) {
      for (Seat& seat : record.seats) seat.occupant = RemotePerson{};
      record.seats.front() = {app.preferences().profile().name,
                              LocalPerson{app.preferences().profile().id},
                              record.seats.front().color};
    }
    app::TableRequest request = app::request_to_host(record, {network.allows_tips, network.clock});
    request.kind = Kind::resume_hosting;
    connect_to_table(app, request);
    if (has_seed) {
      app.hint(phrase("Nobody may foresee a shared table's dice, so --seed does nothing."));
    }
  };
}

/// The first release had no profiles, so each name in its games becomes one.
void make_first_profiles(const storage::Folders& folders, const app::GameModules& modules) {
  auto games = all_saved_games(folders, modules);
  session::Household found;
  for (const session::Summary& game : games) {
    for (const Seat& seat : game.seats) {
      // Network play may have numbered a nameless player's seat, as "Player 2".
      if (seat.kind() != SeatKind::person || seat.profile() == ProfileId::nobody ||
          seat.profile() == ProfileId::nameless || is_placeholder_name(seat.name))
        continue;
      session::Profile profile = session::new_profile(seat.name, os::random_bits());
      // If the file of profiles has been lost, the games still know their players' ids.
      if (seat.profile() != ProfileId::unknown) profile.id = seat.profile();
      found.add(profile);
    }
  }
  if (found.profiles.empty()) return;
  const auto add_all = [&](session::Household& household) {
    for (const session::Profile& profile : found.profiles) household.add(profile);
    return Result<>();
  };
  // If they cannot be saved, the games still count under their names.
  static_cast<void>(storage::change_profiles(folders, add_all, [&] { return games; }));
}

}  // namespace

std::vector<session::Summary> all_saved_games(const storage::Folders& folders,
                                              const app::GameModules& modules) {
  std::vector<session::Summary> games;
  for (const app::GameModule& game_module : modules) {
    std::ranges::move(storage::Archive(folders, game_module.tutor).list(),
                      std::back_inserter(games));
  }
  return games;
}

app::Launch prepare_launch(const cli::Flags& flags, const storage::Folders& folders,
                           const app::GameModules& modules, const cli::InitialGame& initial_game) {
  if (!storage::has_profiles(folders)) make_first_profiles(folders, modules);
  auto settings = storage::load_settings(folders);
  auto household = storage::load_household(folders);
  const Phrase warning = file_warnings(settings.problem, settings.warnings) +
                         file_warnings(household.problem, household.warnings) +
                         language_warnings(settings.value, household.value) + initial_game.warning;
  const app::AppTask to_table = initial_task(flags, initial_game.fresh);
  const auto opened = initial_game.saved ? initial_game.saved->record
                      : to_table         ? std::nullopt
                                         : initial_game.fresh;
  // A game opened by the flags has used the seed, and the next must not repeat its dice.
  const auto next_seed = flags.seed && opened ? *flags.seed + 1 : flags.seed;
  // A script that drives the game must get the same text on every machine.
  const bool is_guest = flags.network.mode == cli::NetworkFlags::Mode::guest;
  const bool is_piped = !is_guest && (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0);
  return {.game = flags.game,
          .opened = opened,
          .settings = std::move(settings.value),
          .household = std::move(household.value),
          .may_ask_who = isatty(STDIN_FILENO) != 0 && flags.profile.empty() &&
                         flags.players.empty() && flags.network.names.empty(),
          .warning = warning,
          .is_confined = is_guest,
          .initial_task = to_table,
          .system_language = std::string(i18n::language_of_environment().code),
          .only_ascii = flags.ascii || (isatty(STDOUT_FILENO) != 0 && !curses::set_up_unicode()),
          .profile = flags.profile,
          .language = flags.language.empty() && is_piped ? "en" : flags.language,
          .theme = flags.theme,
          .seed = next_seed,
          .no_animation = flags.no_animation,
          .no_picture = flags.no_picture,
          .no_mouse = flags.no_mouse,
          .typed_dice = flags.typed_dice};
}

}  // namespace slidestop::runtime

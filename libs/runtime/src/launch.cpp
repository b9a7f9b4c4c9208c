#include "launch.hpp"

#include <unistd.h>

#include <set>

#include "app/online/network.hpp"
#include "base/text.hpp"
#include "curses/terminal.hpp"
#include "storage/household.hpp"
#include "storage/settings.hpp"

namespace slidestop::runtime {
namespace {

Phrase trouble_with_file(const std::optional<Error>& problem, const std::vector<Error>& warnings) {
  Phrase text;
  for (const Error& warning : warnings) {
    text += phrase("A line was passed over: {cause}.", {{"cause", warning.why()}});
  }
  if (!problem) return text;
  return text + phrase("There is a problem with {cause}.", {{"cause", problem->why()}}) +
         phrase("That file is left as it is, so changes to it are not kept.");
}

/// The files may name a language that only a later version has, so their readers take any.
Phrase trouble_with_languages(const session::Settings& settings,
                              const session::Household& household) {
  std::set<std::string> codes{settings.language};
  for (const session::Profile& member : household.members()) codes.insert(member.language);
  Phrase text;
  for (const std::string& code : codes) {
    if (code.empty() || i18n::find_tongue(code) != nullptr) continue;
    text += phrase("The language {code} is not known here: choose another in Settings.",
                   {{"code", quote(code)}});
  }
  return text;
}

/// Empty unless the flags ask for a table. To host, they have opened a game that is its plan.
app::Deed setting_out(const cli::Flags& flags, const std::optional<Record>& plan) {
  using Mode = cli::Apart::Mode;
  using Kind = app::Journey::Kind;
  const cli::Apart& apart = flags.apart;
  if (apart.mode == Mode::none || (apart.mode == Mode::host && !plan)) return {};
  if (apart.mode != Mode::host) {
    const app::Journey journey{apart.mode == Mode::watch ? Kind::watch : Kind::join,
                               apart.invitation.address,
                               {.names = apart.names, .code = apart.invitation.code}};
    return [journey](app::App& app) {
      journey.approach.code.empty() ? open_lobby(app, journey) : set_out(app, journey);
    };
  }
  return [apart, game = *plan, has_seats = !flags.players.empty(),
          has_seed = flags.seed.has_value()](app::App& app) {
    Record record = game;
    if (!has_seats) {
      for (Seat& seat : record.seats) seat.occupant = RemotePerson{};
      record.seats.front() = {app.preferences().profile().name, LocalPerson{},
                              record.seats.front().color};
    }
    app::Journey journey = app::journey_to_host(record, {apart.allows_tips, apart.clock});
    journey.kind = Kind::host_again;
    set_out(app, journey);
    if (has_seed) {
      app.hint(phrase("Nobody may foresee a shared table's dice, so --seed does nothing."));
    }
  };
}

}  // namespace

app::Launch prepare_launch(const cli::Flags& flags, const storage::Folders& folders,
                           const cli::Opening& opening) {
  auto settings = storage::load_settings(folders);
  auto household = storage::load_household(folders);
  const Phrase warning = trouble_with_file(settings.problem, settings.warnings) +
                         trouble_with_file(household.problem, household.warnings) +
                         trouble_with_languages(settings.value, household.value) + opening.warning;
  const app::Deed to_table = setting_out(flags, opening.fresh);
  const auto opened = opening.saved ? opening.saved->record
                      : to_table    ? std::nullopt
                                    : opening.fresh;
  // A game that the flags opened has had the seed, and the next must not repeat its dice.
  const auto next_seed = flags.seed && opened ? *flags.seed + 1 : flags.seed;
  // A script that drives the game must read the same words on every machine.
  const bool is_piped = isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0;
  return {.game = flags.game,
          .opened = opened,
          .settings = std::move(settings.value),
          .household = std::move(household.value),
          .has_profiles = storage::has_profiles(folders),
          .warning = warning,
          .is_confined = flags.apart.mode == cli::Apart::Mode::guest,
          .setting_out = to_table,
          .system_language = std::string(i18n::tongue_of_environment().code),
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

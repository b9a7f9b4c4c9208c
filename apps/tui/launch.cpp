#include "launch.hpp"

#include <fmt/format.h>

#include "console/flags.hpp"
#include "console/plain.hpp"
#include "runtime/run.hpp"

namespace slidestop {
namespace {

/// Empty unless the title's Continue has had to pass over the last game.
std::string why_not_continued(const storage::Archive& archive) {
  const auto problem = archive.problem_with_latest();
  if (!problem) return "";
  return fmt::format("The last game cannot be opened: {}. That file is left as it is.",
                     problem->message);
}

}  // namespace

int launch(Game game, const std::vector<std::string>& arguments) {
  const auto parsed = console::parse_flags(game, arguments);
  if (const auto* exit = std::get_if<console::Exit>(&parsed)) return exit->report();
  const auto& flags = std::get<console::Flags>(parsed);
  if (wants_plain(flags)) return run_plain(flags);

  const auto folders = storage::Folders::from_environment();
  const storage::Archive archive(folders, game);
  auto opened = open_game(flags, archive);
  if (const auto* exit = std::get_if<console::Exit>(&opened)) return exit->report();
  auto& opening = std::get<console::Opening>(opened);
  if (!opening.game && !flags.resume) opening.warning = why_not_continued(archive);

  // A game that the flags opened has had the seed, and the next must not repeat its dice.
  const std::uint64_t seed =
      new_record(flags, *start_position(game), {}).seed + (opening.game ? 1 : 0);
  const auto status = runtime::run({.game = game,
                                    .folders = folders,
                                    .opened = std::move(opening.game),
                                    .warning = opening.warning,
                                    .seed = seed,
                                    .theme = flags.theme,
                                    .ascii = flags.ascii,
                                    .no_animation = flags.no_animation,
                                    .typed_dice = flags.typed_dice});
  if (status) return *status;
  fmt::print("Playing line by line, because {}.\n", status.error().message);
  return run_plain(flags);
}

}  // namespace slidestop

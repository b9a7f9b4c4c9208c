#include "storage/archive.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "recent.hpp"
#include "rules/text.hpp"
#include "save_slot.hpp"
#include "storage/record_file.hpp"
#include "summaries.hpp"

namespace slidestop::storage {
namespace {

std::optional<Summary> summary_if_present(Game game, const Path& file) {
  const auto stamp = stamp_of(file);
  return stamp ? std::optional(summarise(game, file, *stamp)) : std::nullopt;
}

/// Looks at every game for those that can go on, lists them, and returns the latest.
std::optional<Summary> list_again(Game game, const Path& folder, const Recent& stale) {
  std::optional<Summary> latest;
  Recent found{.complete = true};
  for (const StampedSummary& entry : summarise_all(game, folder)) {
    if (!entry.summary.can_go_on()) continue;
    if (!latest) latest = entry.summary;
    found.names.push_back(entry.summary.path.filename());
  }
  // If a running game has changed the list meanwhile, or we cannot, there is always next time.
  if (const auto lock = lock_folder(folder); lock && Recent::read(folder).names == stale.names) {
    static_cast<void>(found.write(folder));
  }
  return latest;
}

std::string damage_warning(const Loaded<Record>& loaded) {
  return fmt::format(
      "There is a problem with {}. The game goes on from the part that is whole ({}).",
      loaded.problem->message, counted(loaded.value.history.size(), "action"));
}

}  // namespace

Archive::Archive(const Folders& folders, Game game)
    : folder_(folders.state.empty() ? Path() : folders.state / name_of(game)), game_(game) {}

SaveSlot Archive::new_slot() const {
  return SaveSlot(std::make_unique<SaveSlot::Holding>(folder_));
}

Result<OpenGame> Archive::open(const Path& file) const {
  std::error_code ignored;
  const Path own_file = folder_ / file.filename();
  const bool is_ours = !folder_.empty() && file.extension() == ".txt" &&
                       !is_symlink(own_file, ignored) && equivalent(file, own_file, ignored);
  // Lock first, so that what we read is still the latest when we write.
  Descriptor lock = is_ours ? try_lock_file(own_file) : Descriptor();
  const auto stamp = stamp_of(lock);
  auto loaded = read_record(game_, file);
  if (!loaded) return loaded.error();

  const std::string warning = loaded->problem ? damage_warning(*loaded) : "";
  OpenGame game{std::move(loaded->value), new_slot(), warning};
  SaveSlot::Holding& holding = *game.slot.holding_;
  if (game.record.is_finished()) {
    holding.finished_text = record_text(game.record);
  } else if (is_ours && loaded->problem) {
    holding.damaged_name = file.filename();
  } else if (lock) {
    holding.file = own_file;
    holding.lock = std::move(lock);
    holding.stamp = stamp;
  } else if (is_ours) {
    game.warning = "This game is already open in another window, so you are playing a copy.";
  }
  return game;
}

std::optional<Summary> Archive::latest_unfinished() const {
  const Recent recent = Recent::read(folder_);
  for (const std::string& name : recent.names) {
    auto summary = summary_if_present(game_, folder_ / name);
    if (summary && summary->can_go_on()) return summary;
  }
  return recent.complete ? std::nullopt : list_again(game_, folder_, recent);
}

std::optional<Error> Archive::problem_with_latest() const {
  for (const std::string& name : Recent::read(folder_).names) {
    if (!stamp_of(folder_ / name)) continue;
    const auto loaded = read_record(game_, folder_ / name);
    if (!loaded) return loaded.error();
    if (!loaded->value.is_finished()) break;
  }
  return std::nullopt;
}

std::vector<Summary> Archive::list() const {
  std::vector<Summary> games;
  for (StampedSummary& entry : summarise_all(game_, folder_)) {
    games.push_back(std::move(entry.summary));
  }
  std::ranges::stable_sort(games, std::greater{}, &Summary::when);
  return games;
}

}  // namespace slidestop::storage

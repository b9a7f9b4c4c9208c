#include "storage/archive.hpp"

#include <fcntl.h>

#include <algorithm>
#include <set>

#include "game_file.hpp"
#include "summaries.hpp"

namespace slidestop::storage {
namespace {

Phrase warning_of(const Loaded<Record>& loaded) {
  Phrase warning;
  for (const Error& skipped : loaded.warnings) {
    warning += phrase("A line was passed over: {cause}.", {{"cause", skipped.why()}});
  }
  if (!loaded.problem) return warning;
  return warning + phrase("There is a problem with {cause}.", {{"cause", loaded.problem->why()}}) +
         plural("The game goes on from the part that is whole ({count} action).",
                "The game goes on from the part that is whole ({count} actions).",
                loaded.value.history.size());
}

}  // namespace

Path games_folder(const Folders& folders, Game game) {
  return folders.state.empty() ? Path() : folders.state / name_of(game);
}

Archive::Archive(const Folders& folders, const session::Tutor& tutor)
    : folder_(games_folder(folders, tutor.game())), tutor_(tutor) {}

Result<OpenGame> Archive::open(const Path& file) const {
  std::error_code ignored;
  const Path own_file = folder_ / file.filename();
  const bool is_ours = !folder_.empty() && file.extension() == ".txt" &&
                       !is_symlink(own_file, ignored) && equivalent(file, own_file, ignored);
  // Lock first, so that what we read is still the latest when we write.
  os::Descriptor lock(is_ours ? ::open(own_file.c_str(), O_RDWR | O_CLOEXEC) : -1);
  const int lock_error = lock ? os::try_lock(lock) : 0;
  const auto stamp = os::stamp_of(lock);
  // If the path now names another file, a running game has just saved over it.
  const bool is_in_use = lock_error == EWOULDBLOCK || (lock && stamp != os::stamp_of(own_file));

  Annotations annotations;
  auto loaded = read_record(tutor_.game(), file, &annotations);
  if (!loaded) return loaded.error();
  OpenGame game{loaded->value, std::make_shared<GameFile>(folder_, annotations),
                warning_of(*loaded)};
  game.record.id = session::identity_of(game.record);
  if (loaded->problem || !is_ours) return game;
  const bool is_read_only = !stamp || stamp->read_only;
  if (game.record.is_finished()) {
    if (is_in_use || is_read_only || !os::stamp_of(journal_path(own_file))) return game;
    // A kill left the ending in the journal, and no later move will write it to the file.
    GameFile finished(folder_, std::move(annotations));
    finished.attach(own_file, std::move(lock));
    finished.write_ahead(game.record);
    static_cast<void>(finished.flush());  // If this fails, the journal stays.
    return game;
  }
  if (is_in_use) {
    game.warning +=
        phrase("This game is already open in another window, so you are playing a copy.");
  } else if (is_read_only) {
    game.warning += phrase("This game's file is read-only, so you are playing a copy.");
  } else {
    game.file->attach(own_file, std::move(lock));
  }
  if (lock_error != 0 && !is_in_use) {
    game.warning +=
        phrase("The game's file cannot be locked ({cause}), so open it in only one window.",
               {{"cause", os::describe_errno(lock_error)}});
  }
  return game;
}

Unfinished Archive::latest_unfinished() const {
  Unfinished found;
  std::set<std::uint64_t> newer_ids;
  visit_summaries(folder_, tutor_, [&](const session::Summary& game) {
    if (newer_ids.empty() && game.seats.empty()) found.problem = game.problem;
    // A game that continued in a new file leaves its old file behind; skip that.
    if (newer_ids.insert(game.id).second && game.is_resumable()) found.game = game;
    return !found.game;
  });
  return found;
}

std::vector<session::Summary> Archive::list() const {
  std::vector<session::Summary> found;
  visit_summaries(folder_, tutor_, [&](const session::Summary& game) {
    found.push_back(game);
    return true;
  });
  std::ranges::stable_sort(found, std::greater(), &session::Summary::started);
  return found;
}

}  // namespace slidestop::storage

#include "storage/archive.hpp"

#include <fcntl.h>

#include <algorithm>
#include <set>

#include "game_file.hpp"
#include "summaries.hpp"

namespace slidestop::storage {

Path games_folder(const Folders& folders, Game game) {
  return folders.state.empty() ? Path() : folders.state / name_of(game);
}

Archive::Archive(const Folders& folders, const session::Tutor& tutor)
    : folder_(games_folder(folders, tutor.game())), tutor_(tutor) {}

Result<OpenGame> Archive::open(const Path& file) const {
  std::error_code ignored;
  const Path own_file = folder_ / file.filename();
  const bool is_ours = !folder_.empty() && is_record_name(file.filename().native()) &&
                       !is_symlink(own_file, ignored) && equivalent(file, own_file, ignored);
  // Lock first, so that what we read is still the latest when we write.
  os::Descriptor lock(is_ours ? ::open(own_file.c_str(), O_RDWR | O_CLOEXEC) : -1);
  const int lock_error = lock ? os::try_lock(lock) : 0;
  const auto stamp = os::stamp_of(lock);
  // If the path now names another file, a running game has just saved over it.
  const bool is_in_use = lock_error == EWOULDBLOCK || (lock && stamp != os::stamp_of(own_file));

  const auto text = os::read_if_present(is_ours ? folder_ : Path(), file.filename().native());
  Annotations annotations;
  auto loaded = read_record(tutor_.game(), file, &annotations);
  if (!loaded) return loaded.error();
  OpenGame game{loaded->value, std::make_shared<GameFile>(folder_, annotations),
                describe_problems(*loaded)};
  game.record.id = session::identity_of(game.record);
  if (loaded->problem || !is_ours) return game;
  const bool is_read_only = !stamp || stamp->read_only;
  if (game.record.is_finished()) {
    if (is_in_use || is_read_only || !os::stamp_of(journal_path(own_file))) return game;
    // A kill left the ending in the journal, and no later move will write it to the file.
    GameFile finished(folder_, std::move(annotations));
    finished.attach(own_file, std::move(lock), text ? *text : "");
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
    game.file->attach(own_file, std::move(lock), text ? *text : "");
  }
  if (lock_error != 0 && !is_in_use) {
    game.warning +=
        phrase("The game's file cannot be locked ({cause}), so open it in only one window.",
               {{"cause", os::describe_errno(lock_error)}});
  }
  return game;
}

Result<Path> Archive::add(const Record& record, Annotations annotations) const {
  annotations.order = 0;
  GameFile file(folder_, std::move(annotations));
  file.write_ahead(record);
  if (const auto saved = file.flush(); !saved) return saved.error();
  return file.path();
}

Unfinished Archive::latest_unfinished() const {
  const Summaries summaries(folder_, tutor_);
  const auto& entries = summaries.entries();
  Unfinished found{.has_games = !entries.empty()};
  // An unreadable file cannot say when it was saved, so this one notice goes by the file's time.
  const auto last_written = std::ranges::max_element(
      entries, {}, [](const auto& entry) { return entry.stamp.modified_ns; });
  if (last_written != entries.end() && last_written->fresh && last_written->fresh->seats.empty()) {
    found.problem = last_written->fresh->problem;
  }
  for (const Summaries::Entry& entry : entries) {
    if (entry.keys.finished) continue;
    const session::Summary game = summaries.summary(entry);
    const auto is_its_ending = [&](const Summaries::Entry& other) {
      return other.keys.finished && other.keys.id == game.id &&
             session::is_same_game(game, summaries.summary(other));
    };
    if (!game.is_resumable() || std::ranges::any_of(entries, is_its_ending)) continue;
    found.game = game;
    break;
  }
  return found;
}

std::vector<session::Summary> Archive::list() const {
  const Summaries summaries(folder_, tutor_);
  std::vector<session::Summary> games;
  games.reserve(summaries.entries().size());
  for (const Summaries::Entry& entry : summaries.entries())
    games.push_back(summaries.summary(entry));
  return games;
}

}  // namespace slidestop::storage

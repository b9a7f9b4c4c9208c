#include "storage/archive.hpp"

#include <fcntl.h>

#include <set>

#include "bookmark.hpp"
#include "game_file.hpp"
#include "session/order.hpp"
#include "summaries.hpp"

namespace slidestop::storage {
namespace {

/// With fewer records, a search takes well under a millisecond.
constexpr std::size_t fewest_for_bookmark = 200;

Phrase warning_of(const Loaded<Record>& loaded) {
  Phrase warning;
  for (const Error& passed_over : loaded.warnings) {
    warning += phrase("A line was passed over: {cause}.", {{"cause", passed_over.why()}});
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

Archive::Archive(const Folders& folders, const play::Tutor& tutor)
    : folder_(games_folder(folders, tutor.game())), tutor_(tutor) {
  if (!folders.cache.empty()) bookmark_file_ = folders.cache / name_of(tutor.game()) += ".bookmark";
}

Result<OpenGame> Archive::open(const Path& file) const {
  std::error_code ignored;
  const Path own_file = folder_ / file.filename();
  const bool is_ours = !folder_.empty() && file.extension() == ".txt" &&
                       !is_symlink(own_file, ignored) && equivalent(file, own_file, ignored);
  // Lock first, so that what we read is still the latest when we write.
  os::Descriptor lock(is_ours ? ::open(own_file.c_str(), O_RDWR | O_CLOEXEC) : -1);
  const int refusal = lock ? try_lock(lock) : 0;
  const auto stamp = stamp_of(lock);
  // If the name leads to another file by now, a running game has just saved.
  const bool is_taken = refusal == EWOULDBLOCK || (lock && stamp != stamp_of(own_file));

  Annotations annotations;
  auto loaded = read_record(tutor_.game(), file, &annotations);
  if (!loaded) return loaded.error();
  OpenGame game{loaded->value, std::make_shared<GameFile>(folder_, annotations),
                warning_of(*loaded)};
  game.record.id = play::identity_of(game.record);
  if (loaded->problem || !is_ours) return game;
  const bool is_read_only = !stamp || stamp->read_only;
  if (game.record.is_finished()) {
    if (is_taken || is_read_only || !stamp_of(journal_path(own_file))) return game;
    // A kill has left the ending in the journal, and no later move will bring it into the file.
    GameFile finished(folder_, std::move(annotations));
    finished.hold(own_file, std::move(lock));
    finished.note(game.record);
    static_cast<void>(finished.flush());  // If this fails, the journal stays.
    return game;
  }
  if (is_taken) {
    game.warning +=
        phrase("This game is already open in another window, so you are playing a copy.");
  } else if (is_read_only) {
    game.warning += phrase("This game's file is read-only, so you are playing a copy.");
  } else {
    game.file->hold(own_file, std::move(lock));
  }
  if (refusal != 0 && !is_taken) {
    game.warning +=
        phrase("The game's file cannot be locked ({cause}), so open it in only one window.",
               {{"cause", os::system_cause(refusal)}});
  }
  return game;
}

Unfinished Archive::latest_unfinished() const {
  const Bookmark bookmark(bookmark_file_, folder_);
  Unfinished found;
  std::set<std::uint64_t> newer_ids;
  const std::size_t records = visit_summaries(folder_, tutor_, [&](const play::Summary& game) {
    if (newer_ids.empty() && game.seats.empty()) found.problem = game.problem;
    // A game that had to go on in a new file leaves its old one behind.
    if (newer_ids.insert(game.id).second && game.can_go_on()) found.game = game;
    return !found.game;
  });
  if (records < fewest_for_bookmark || found.problem) {
    bookmark.remove();
  } else {
    bookmark.put_at(found.game ? Path(found.game->path).filename() : "");
  }
  return found;
}

std::optional<Unfinished> Archive::bookmarked() const {
  const auto name = Bookmark(bookmark_file_, folder_).name();
  if (!name) return std::nullopt;
  if (name->empty()) return Unfinished{};
  auto game = read_summary(folder_ / *name, tutor_);
  if (!game || !game->can_go_on()) return std::nullopt;
  return Unfinished{std::move(game)};
}

void Archive::renew_bookmark() const {
  // The first search may add to the cache of summaries, which is itself a change to the folder.
  for (int search = 0; search < 2; ++search) {
    const Bookmark bookmark(bookmark_file_, folder_);
    if (!bookmark.exists() || bookmark.name()) return;
    latest_unfinished();
  }
}

std::vector<play::Summary> Archive::list() const {
  std::vector<play::Summary> found;
  std::vector<play::SortKey> ages;
  visit_summaries(folder_, tutor_, [&](const play::Summary& game) {
    found.push_back(game);
    ages.emplace_back(-game.started);
    return true;
  });
  return play::sorted_by(ages, std::move(found));
}

}  // namespace slidestop::storage

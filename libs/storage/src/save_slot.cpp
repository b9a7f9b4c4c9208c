#include "save_slot.hpp"

#include "date.hpp"
#include "draft.hpp"
#include "recent.hpp"
#include "storage/record_file.hpp"

namespace slidestop::storage {
namespace {

bool is_listed_first(const Path& file) {
  const Recent recent = Recent::read(file.parent_path());
  return !recent.names.empty() && recent.names.front() == file.filename();
}

}  // namespace

SaveSlot::Holding::~Holding() {
  if (!unflushed) journal.discard();
}

void SaveSlot::Holding::hold(const Path& path, Descriptor locked) {
  file = path;
  lock = std::move(locked);
  stamp = stamp_of(lock);
}

// The list may name a game too many, but never one too few. So whenever we are killed, a name has
// gone in before its file appeared, and comes out only after the file is written.
Result<> SaveSlot::Holding::claim_file(const Version& version) {
  if (owns_file() && (version.finished || is_listed_first(file))) return {};
  const auto made = make_folders(folder);
  if (!made) return made.error();
  for (const Path& new_folder : *made) unflushed_paths.insert(new_folder.parent_path());
  const auto folder_lock = lock_folder(folder);
  if (!folder_lock) return folder_lock.error();
  if (owns_file()) return list_first(file);

  journal.discard();
  hold({}, Descriptor());
  const Path path = unused_path(folder, date_stem(version.started));
  if (auto listed = list_first(path); !listed) return listed;
  // There is no earlier text to lose, so this one need not be flushed before it takes its name.
  auto draft = Draft::write(path, version.text);
  if (!draft) return draft.error();
  auto created = draft->create_file();
  if (!created) return created.error();
  hold(path, *std::move(created));
  return {};
}

Result<> SaveSlot::Holding::list_first(const Path& path) {
  Recent recent = Recent::read(folder);
  std::erase(recent.names, path.filename());
  recent.names.insert(recent.names.begin(), path.filename());
  unflushed_paths.insert(Recent::path(folder));
  return recent.write(folder);
}

Result<> SaveSlot::Holding::unlist_what_is_over(const Version& version) {
  if (!version.finished && damaged_name.empty()) return {};
  const auto folder_lock = lock_folder(folder);
  if (!folder_lock) return folder_lock.error();
  Recent recent = Recent::read(folder);
  if (version.finished) std::erase(recent.names, file.filename());
  std::erase(recent.names, std::exchange(damaged_name, ""));
  return recent.write(folder);
}

SaveSlot::SaveSlot(std::unique_ptr<Holding> holding) : holding_(std::move(holding)) {}
SaveSlot::SaveSlot(SaveSlot&&) noexcept = default;
SaveSlot& SaveSlot::operator=(SaveSlot&&) noexcept = default;
SaveSlot::~SaveSlot() = default;

void SaveSlot::note(const Record& record) {
  Holding::Version version{record_text(record), record.started, record.is_finished()};
  Holding& held = *holding_;
  const std::scoped_lock guard(held.mutex);
  // Looking at a finished game must not add it to the statistics again.
  if (!held.lock && version.text == held.finished_text) return held.unflushed.reset();
  if (held.claim_file(version)) held.journal.add(held.file, version.text);
  held.unflushed = std::move(version);
}

Result<> SaveSlot::flush() {
  Holding& held = *holding_;
  std::unique_lock guard(held.mutex);
  if (!held.unflushed) return {};
  const Holding::Version version = *held.unflushed;
  if (auto claimed = held.claim_file(version); !claimed) return claimed;
  const Path file = held.file;
  auto draft = Draft::write(file, version.text);
  if (!draft) return draft.error();
  const std::set<Path> paths = std::exchange(held.unflushed_paths, {});

  guard.unlock();
  for (const Path& path : paths) flush_to_disk(path);
  if (auto flushed = draft->flush(); !flushed) return flushed;
  guard.lock();

  if (held.file != file || !held.owns_file()) {
    guard.unlock();
    return flush();  // Someone has changed the file meanwhile, and theirs stays.
  }
  auto replaced = draft->replace_file();
  if (!replaced) return replaced.error();
  // Closing the old file frees its blocks, which can wait for the disk too.
  const Descriptor old_file = std::move(held.lock);
  held.hold(file, *std::move(replaced));
  const bool is_latest = held.unflushed && held.unflushed->text == version.text;
  if (is_latest) held.unflushed.reset();
  auto unlisted = is_latest ? held.unlist_what_is_over(version) : Result<>{};

  guard.unlock();
  flush_to_disk(held.folder);
  return unlisted;
}

Result<> SaveSlot::save(const Record& record) {
  note(record);
  return flush();
}

Path SaveSlot::path() const {
  const std::scoped_lock guard(holding_->mutex);
  return holding_->file;
}

}  // namespace slidestop::storage

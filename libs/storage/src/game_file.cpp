#include "game_file.hpp"

#include "base/date.hpp"
#include "os/atomic_file.hpp"

namespace slidestop::storage {

GameFile::GameFile(Path folder, Annotations annotations)
    : folder_(std::move(folder)), annotations_(std::move(annotations)) {}

GameFile::~GameFile() {
  if (!unflushed_) journal_.discard();
}

void GameFile::attach(const Path& path, os::Descriptor locked) {
  path_ = path;
  lock_ = std::move(locked);
  stamp_ = os::stamp_of(lock_);
}

Path GameFile::path() const {
  const std::scoped_lock guard(mutex_);
  return path_;
}

Result<> GameFile::ensure_own_file() {
  if (owns_file()) return {};
  if (auto made = os::make_folders(folder_); !made) return made;
  journal_.discard();
  attach({}, os::Descriptor());
  while (true) {
    const Path path = os::unused_path(folder_, date_stem(started_));
    // There is no earlier text to lose, so no fsync is needed before the rename.
    auto temporary = os::AtomicFile::write(path, *unflushed_, path);
    if (!temporary) return temporary.error();
    auto created = temporary->create_file();
    if (created) {
      attach(path, *std::move(created));
      return {};
    }
    // Retry only if another process has just taken that name.
    if (os::unused_path(folder_, date_stem(started_)) == path) return created.error();
  }
}

void GameFile::write_ahead(const Record& record) {
  std::string text = record_text(record, annotations_);
  const std::scoped_lock guard(mutex_);
  unflushed_ = std::move(text);
  started_ = record.started;
  if (ensure_own_file()) journal_.add(path_, *unflushed_);
}

Result<> GameFile::flush() {
  std::unique_lock guard(mutex_);
  if (!unflushed_) return {};
  if (auto claimed = ensure_own_file(); !claimed) return claimed;
  const std::string text = *unflushed_;
  const Path path = path_;
  // A file newer than its journal overrides it, so hold the mutex: no later `write_ahead` may come
  // before this write.
  auto temporary = os::AtomicFile::write(path, text, path);
  if (!temporary) return temporary.error();

  guard.unlock();
  if (auto flushed = temporary->flush(); !flushed) return flushed;
  guard.lock();

  if (path_ != path || !owns_file()) {
    guard.unlock();
    return flush();  // Someone changed the file meanwhile; keep their version.
  }
  auto replaced = temporary->replace_file();
  if (!replaced) return replaced.error();
  // Closing the old file frees its blocks, which can wait for the disk too.
  const os::Descriptor old_file = std::move(lock_);
  attach(path, *std::move(replaced));
  if (unflushed_ == text) unflushed_.reset();

  guard.unlock();
  os::flush_folder(folder_);
  return {};
}

}  // namespace slidestop::storage

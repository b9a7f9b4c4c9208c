#include "game_file.hpp"

#include <algorithm>

#include "base/date.hpp"
#include "fcntl.h"
#include "os/atomic_file.hpp"
#include "save_order.hpp"

namespace slidestop::storage {

GameFile::GameFile(Path folder, Annotations annotations)
    : folder_(std::move(folder)), annotations_(std::move(annotations)) {}

GameFile::~GameFile() {
  if (!unflushed_) journal_.discard();
}

void GameFile::attach(const Path& path, os::Descriptor locked, std::string text) {
  path_ = path;
  text_ = std::move(text);
  lock_ = std::move(locked);
  stamp_ = os::stamp_of(lock_);
}

Path GameFile::path() const {
  const std::scoped_lock guard(mutex_);
  return path_;
}

bool GameFile::owns_file() {
  if (!lock_) return false;
  const auto stamp = os::stamp_of(path_);
  if (stamp == stamp_) return true;
  // A backup or sync program may have touched or replaced the file without changing its text.
  if (!stamp || !stamp_ || stamp->read_only) return false;
  if (const auto text = os::read_file(path_); !text || *text != text_) return false;
  if (stamp->inode != stamp_->inode) {
    os::Descriptor replacement(open(path_.c_str(), O_RDWR | O_CLOEXEC));
    if (!replacement || os::try_lock(replacement) == EWOULDBLOCK) return false;
    lock_ = std::move(replacement);
  }
  stamp_ = stamp;
  return true;
}

Result<> GameFile::ensure_own_file() {
  if (owns_file()) return {};
  if (auto made = os::make_folders(folder_); !made) return made;
  journal_.discard();
  attach({}, os::Descriptor(), {});
  while (true) {
    const Path path = os::unused_path(folder_, date_stem(started_));
    // There is no earlier text to lose, so no fsync is needed before the rename.
    auto temporary = os::AtomicFile::write(path, *unflushed_, path);
    if (!temporary) return temporary.error();
    auto created = temporary->create_file();
    if (created) {
      attach(path, *std::move(created), *unflushed_);
      return {};
    }
    // Retry only if another process has just taken that name.
    if (os::unused_path(folder_, date_stem(started_)) == path) return created.error();
  }
}

void GameFile::write_ahead(const Record& record) {
  // A record with no order is placed by its dates, so the numbers keep up with those.
  annotations_.order =
      std::max(annotations_.order + 1, std::min(std::max(record.started, record.ended), max_order));
  if (os::make_folders(folder_)) annotations_.order = next_order(folder_, annotations_.order);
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
  guard.unlock();
  auto temporary = os::AtomicFile::write(path, text, path);
  if (!temporary) return temporary.error();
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
  attach(path, *std::move(replaced), text);
  if (unflushed_ == text) unflushed_.reset();

  guard.unlock();
  os::flush_folder(folder_);
  return {};
}

}  // namespace slidestop::storage

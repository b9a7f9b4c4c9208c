#include "storage/save_queue.hpp"

#include "game_file.hpp"

namespace slidestop::storage {

SaveQueue::SaveQueue(Folders folders, Report report)
    : folders_(std::move(folders)), report_(std::move(report)) {}

SaveQueue::~SaveQueue() {
  while (!files_.empty()) close(files_.begin()->first);
}

void SaveQueue::save(const Record& record) {
  std::shared_ptr<GameFile>& file = files_[record.id];
  if (!file) file = std::make_shared<GameFile>(games_folder(folders_, record.history.game()));
  file->write_ahead(record);
  flush(file);
}

void SaveQueue::adopt(const OpenGame& game) {
  close(game.record.id);
  files_[game.record.id] = game.file;
}

void SaveQueue::close(std::uint64_t id) {
  auto entry = files_.extract(id);
  if (!entry) return;
  flush(entry.mapped());
  // Destroying the GameFile deletes its journal, so do that on the queue's thread too.
  worker_.add([file = std::move(entry.mapped())] {});
}

Path SaveQueue::path_of(std::uint64_t id) const {
  const auto found = files_.find(id);
  return found == files_.end() ? Path() : found->second->path();
}

// A flush saves the latest record, so flushes queued behind a slow one have nothing to do.
void SaveQueue::flush(const std::shared_ptr<GameFile>& file) {
  worker_.add([this, file] {
    const Result<> saved = file->flush();
    if (std::exchange(failing_, !saved) != !saved) report_(saved);
  });
}

}  // namespace slidestop::storage

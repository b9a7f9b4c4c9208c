#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>

#include "os/worker.hpp"
#include "storage/archive.hpp"

namespace slidestop::storage {

/// Runs all blocking disk work in order on one thread. The destructor waits for that work, so every
/// exit path saves. Games are keyed by id.
class SaveQueue {
 public:
  /// Called on the queue's thread when saving starts to fail, and when it works again.
  using Report = std::function<void(const Result<>&)>;

  SaveQueue(Folders folders, Report report);
  SaveQueue(const SaveQueue&) = delete;
  SaveQueue& operator=(const SaveQueue&) = delete;
  ~SaveQueue();

  /// On return the record is in the game's journal, so it survives the process being killed.
  void save(const Record& record);

  /// Later saves of the game go to the file that it was opened from, where that is allowed.
  void adopt(const OpenGame& game);

  /// Releases a game's file, after a last retry of any failed save.
  void close(std::uint64_t id);

  /// Empty if the game has no file.
  Path path_of(std::uint64_t id) const;

  /// Queues any other file work.
  void add(os::Task task) { worker_.add(std::move(task)); }
  void wait(int microseconds) { worker_.wait(microseconds); }

 private:
  void flush(const std::shared_ptr<GameFile>& file);

  Folders folders_;
  Report report_;
  std::map<std::uint64_t, std::shared_ptr<GameFile>> files_;
  bool failing_ = false;  ///< Only the queue's thread uses this.
  os::Worker worker_;     ///< Last, so that it is destroyed before what its tasks use.
};

}  // namespace slidestop::storage

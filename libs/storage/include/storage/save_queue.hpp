#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>

#include "os/worker.hpp"
#include "storage/archive.hpp"

namespace slidestop::storage {

/// Does all the waiting for the disk, in order, on one thread. Destroying it waits for all of that,
/// which is how every way out saves. Games are told apart by their ids.
class SaveQueue {
 public:
  /// Told on the queue's thread when saving games begins to fail, and when it works again.
  using Report = std::function<void(const Result<>&)>;

  SaveQueue(Folders folders, Report report);
  SaveQueue(const SaveQueue&) = delete;
  SaveQueue& operator=(const SaveQueue&) = delete;
  ~SaveQueue();

  /// When this returns, a kill can no longer lose the record: it is in the game's journal.
  void save(const Record& record);

  /// From now on that game is saved where it was opened from, if it may be.
  void adopt(const OpenGame& game);

  /// Lets go of a game's file. A save that failed gets a last try.
  void close(std::uint64_t id);

  /// Empty if the game has no file.
  Path path_of(std::uint64_t id) const;

  /// Any other work with files.
  void add(os::Task task) { worker_.add(std::move(task)); }
  void wait(int microseconds) { worker_.wait(microseconds); }

 private:
  void flush(const std::shared_ptr<GameFile>& file);

  Folders folders_;
  Report report_;
  std::map<std::uint64_t, std::shared_ptr<GameFile>> files_;
  bool failing_ = false;  ///< Only the queue's thread uses this.
  os::Worker worker_;     ///< Last, so that it ends before what its tasks use.
};

}  // namespace slidestop::storage

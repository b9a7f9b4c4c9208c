#pragma once

#include <cstdint>
#include <filesystem>
#include <mutex>
#include <optional>

#include "storage/archive.hpp"

namespace slidestop::runtime {

/// Carries one game from the loop to its file. The loop offers each new record, a quick thread
/// notes it, and a slow one waits for the disk. Whichever falls behind skips to the latest.
class GameSaver {
 public:
  /// A record that has no date gets `started`.
  GameSaver(storage::SaveSlot slot, std::int64_t started)
      : slot_(std::move(slot)), started_(started) {}

  /// Touches no file, and waits for no thread that does.
  void offer(Record record);

  void note();

  // For the slow thread alone.
  Result<> flush();
  std::filesystem::path path() const { return slot_.path(); }
  /// Lets go of the file, so that it can be opened again.
  void switch_to(storage::SaveSlot slot);

 private:
  std::optional<Record> take_offer();

  std::mutex offer_mutex_;
  std::optional<Record> offered_;

  std::mutex note_mutex_;  ///< Keeps notes in the order of their offers.
  storage::SaveSlot slot_;
  const std::int64_t started_;
};

}  // namespace slidestop::runtime

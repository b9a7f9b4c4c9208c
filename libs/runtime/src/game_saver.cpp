#include "game_saver.hpp"

#include <utility>

namespace slidestop::runtime {

void GameSaver::offer(Record record) {
  if (record.started == 0) record.started = started_;
  const std::scoped_lock lock(offer_mutex_);
  offered_ = std::move(record);
}

std::optional<Record> GameSaver::take_offer() {
  const std::scoped_lock lock(offer_mutex_);
  return std::exchange(offered_, std::nullopt);
}

void GameSaver::note() {
  const std::scoped_lock lock(note_mutex_);
  if (const auto record = take_offer()) slot_.note(*record);
}

Result<> GameSaver::flush() {
  note();
  return slot_.flush();
}

void GameSaver::switch_to(storage::SaveSlot slot) {
  const std::scoped_lock lock(note_mutex_);
  slot_ = std::move(slot);
}

}  // namespace slidestop::runtime

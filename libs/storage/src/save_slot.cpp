#include "save_slot.hpp"

#include "date.hpp"
#include "recent.hpp"
#include "storage/record_file.hpp"

namespace slidestop::storage {
namespace {

bool is_listed_first(const Path& file) {
  const Recent recent = Recent::read(file.parent_path());
  return !recent.names.empty() && recent.names.front() == file.filename();
}

}  // namespace

Result<> SaveSlot::Holding::write(const std::string& text) {
  auto written = lock ? replace_file(file, text) : create_file(file, text);
  if (!written) {
    if (!lock) file.clear();
    return written.error();
  }
  lock = *std::move(written);
  stamp = stamp_of(lock);
  return {};
}

Result<> SaveSlot::Holding::write_and_list(const Record& record, const std::string& text) {
  const auto folder_lock = lock_folder(folder);
  if (!folder_lock) return folder_lock.error();
  const bool is_new = !owns_file();
  const Path target = is_new ? unused_path(folder, date_stem(record.started)) : file;

  // The list may name a game too many, but never one too few. So whenever we are killed, a name
  // has gone in before its file appeared, and comes out only after the file is written.
  Recent recent = Recent::read(folder);
  std::erase(recent.names, target.filename());
  if (!record.is_finished()) {
    recent.names.insert(recent.names.begin(), target.filename());
    if (auto listed = recent.write(folder); !listed) return listed;
  }
  if (is_new) {
    lock = Descriptor();
    file = target;
  }
  if (auto written = write(text); !written) return written;
  const bool mended = std::erase(recent.names, std::exchange(damaged_name, "")) > 0;
  return record.is_finished() || mended ? recent.write(folder) : Result<>{};
}

SaveSlot::SaveSlot(std::unique_ptr<Holding> holding) : holding_(std::move(holding)) {}
SaveSlot::SaveSlot(SaveSlot&&) noexcept = default;
SaveSlot& SaveSlot::operator=(SaveSlot&&) noexcept = default;
SaveSlot::~SaveSlot() = default;

Result<> SaveSlot::save(const Record& record) {
  const std::string text = record_text(record);
  // Looking at a finished game must not add it to the statistics again.
  if (!holding_->lock && text == holding_->finished_text) return {};
  if (!record.is_finished() && holding_->owns_file() && is_listed_first(path())) {
    return holding_->write(text);
  }
  return holding_->write_and_list(record, text);
}

const Path& SaveSlot::path() const { return holding_->file; }

}  // namespace slidestop::storage

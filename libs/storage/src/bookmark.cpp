#include "bookmark.hpp"

#include <unistd.h>

#include "os/atomic_file.hpp"
#include "storage/document.hpp"

namespace slidestop::storage {
namespace {

constexpr Format bookmark_format{"bookmark", 1};

}  // namespace

Bookmark::Bookmark(Path file, const Path& folder) : file_(std::move(file)) {
  if (auto text = read_file(file_)) text_ = *std::move(text);
  std::error_code ignored;
  const auto changed = last_write_time(folder, ignored).time_since_epoch().count();
  beginning_ = bookmark_format.heading() + '\n' + std::to_string(static_cast<long long>(changed)) +
               ' ' + folder.native() + '/';
}

std::optional<std::string> Bookmark::name() const {
  if (!text_.starts_with(beginning_) || !text_.ends_with('\n')) return std::nullopt;
  return text_.substr(beginning_.size(), text_.size() - beginning_.size() - 1);
}

void Bookmark::put_at(const std::string& name) const {
  if (file_.empty() || name == this->name() || !make_folders(file_.parent_path())) return;
  auto draft = Draft::write(file_, beginning_ + name + '\n', file_, max_file_bytes);
  if (draft) static_cast<void>(draft->replace_file());
}

void Bookmark::remove() const {
  if (exists()) unlink(file_.c_str());
}

}  // namespace slidestop::storage

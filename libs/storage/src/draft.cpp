#include "draft.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <cerrno>

namespace slidestop::storage {
namespace {

/// Like rename, but fails if the new name is taken.
int rename_to_new(const char* draft, const char* file) {
  if (link(draft, file) == 0) return unlink(draft);
  // FAT, as on a memory stick, has no hard links.
  const bool has_links = errno != EPERM && errno != ENOTSUP;
  return has_links || access(file, F_OK) == 0 ? -1 : rename(draft, file);
}

Result<> write_durably(const Path& file, std::string_view text, std::size_t limit,
                       Result<Descriptor> (Draft::*publish)()) {
  auto draft = Draft::write(file, text, limit);
  if (!draft) return draft.error();
  if (auto flushed = draft->flush(); !flushed) return flushed;
  if (const auto published = (*draft.*publish)(); !published) return published.error();
  flush_to_disk(file.parent_path());
  return {};
}

}  // namespace

Draft::Draft(Path file, Path path, Descriptor output)
    : file_(std::move(file)), path_(std::move(path)), output_(std::move(output)) {}

Draft::~Draft() {
  if (output_) unlink(path_.c_str());
}

Result<Draft> Draft::write(const Path& file, std::string_view text, std::size_t limit) {
  if (text.size() > limit) return too_large(file, limit);
  for (int number = 1;; ++number) {
    Path path = file.parent_path() / fmt::format(".slide-stop-{}{}", number, draft_extension);
    Descriptor output(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
    if (!output && errno == EEXIST) continue;
    if (!output) return file_error("write", file);
    Draft draft(file, std::move(path), std::move(output));
    if (!try_lock(draft.output_) || !append(draft.output_, text)) return file_error("write", file);
    return draft;
  }
}

Result<> Draft::flush() const {
  if (fsync(output_.number()) != 0) return file_error("write", file_);
  return {};
}

Result<Descriptor> Draft::replace_file() {
  if (rename(path_.c_str(), file_.c_str()) != 0) return file_error("write", file_);
  return std::exchange(output_, Descriptor());
}

Result<Descriptor> Draft::create_file() {
  if (rename_to_new(path_.c_str(), file_.c_str()) != 0) return file_error("write", file_);
  return std::exchange(output_, Descriptor());
}

Result<> replace_file(const Path& file, std::string_view text, std::size_t limit) {
  // A symbolic link, as people make for their settings, stays one.
  std::error_code missing;
  const Path target = canonical(file, missing);
  return write_durably(missing ? file : target, text, limit, &Draft::replace_file);
}

Result<> create_file(const Path& file, std::string_view text) {
  return write_durably(file, text, max_file_bytes, &Draft::create_file);
}

}  // namespace slidestop::storage

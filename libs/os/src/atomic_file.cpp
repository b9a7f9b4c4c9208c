#include "os/atomic_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/text.hpp"
#include "os/portable.hpp"

namespace slidestop::os {
namespace {

constexpr std::string_view temporary_prefix = ".slide-stop-";
constexpr std::string_view temporary_extension = ".draft";

/// Follows symbolic links, also to a file that is not there yet.
Path link_target(Path file) {
  constexpr int max_links = 40;
  std::error_code error;
  for (int links = 0; links < max_links; ++links) {
    const Path target = read_symlink(file, error);
    if (error) break;
    file = file.parent_path() / target;
  }
  return file;
}

/// Like rename, but fails if the new name is taken.
int rename_to_new(const char* temporary, const char* file) {
  if (link(temporary, file) == 0) return unlink(temporary);
  if (errno == EEXIST) return -1;
  // Memory sticks, Android and many FUSE file systems have no hard links, and each gives a
  // different errno. On those, claim the name with an empty file first.
  const Descriptor claim(open(file, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600));
  return claim ? rename(temporary, file) : -1;
}

Result<> write_durably(const Path& file, std::string_view text, std::size_t limit,
                       Result<Descriptor> (AtomicFile::*publish)()) {
  auto temporary = AtomicFile::write(file, text, file, limit);
  if (!temporary) return temporary.error();
  if (auto flushed = temporary->flush(); !flushed) return flushed;
  if (const auto published = (*temporary.*publish)(); !published) return published.error();
  flush_folder(file.parent_path());
  return {};
}

}  // namespace

bool is_temporary_name(std::string_view name) {
  if (!name.starts_with(temporary_prefix) || !name.ends_with(temporary_extension)) return false;
  name.remove_prefix(temporary_prefix.size());
  return parse_number(name.substr(0, name.size() - temporary_extension.size())).has_value();
}

AtomicFile::AtomicFile(Path file, Path path, Descriptor output)
    : file_(std::move(file)), path_(std::move(path)), output_(std::move(output)) {}

AtomicFile::~AtomicFile() {
  if (output_) unlink(path_.c_str());
}

Result<AtomicFile> AtomicFile::write(const Path& file, std::string_view text,
                                     const Path& mode_source, std::size_t limit) {
  if (text.size() > limit) return too_large(file, limit);
  struct stat source_status {};
  const bool has_source = stat(mode_source.c_str(), &source_status) == 0;
  for (int number = 1;; ++number) {
    Path path =
        file.parent_path() / fmt::format("{}{}{}", temporary_prefix, number, temporary_extension);
    Descriptor output(
        open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, has_source ? 0600 : 0666));
    if (!output && errno == EEXIST) continue;
    if (!output) return write_error(file);
    if (has_source) {
      // Best effort: only root may chown to another user, and some file systems have no modes.
      [[maybe_unused]] const int owned =
          fchown(output.number(), source_status.st_uid, source_status.st_gid);
      fchmod(output.number(), source_status.st_mode & 07777);
    }
    AtomicFile temporary(file, std::move(path), std::move(output));
    try_lock(temporary.output_);
    if (!write_all(temporary.output_.number(), text)) return write_error(file);
    return temporary;
  }
}

Result<> AtomicFile::flush() const {
  // EINVAL only means that the file system has no fsync; the text has been written.
  if (flush_to_disk(output_.number()) != 0 && errno != EINVAL) return write_error(file_);
  return {};
}

Result<Descriptor> AtomicFile::replace_file() {
  if (rename(path_.c_str(), file_.c_str()) != 0) return write_error(file_);
  return std::exchange(output_, Descriptor());
}

Result<Descriptor> AtomicFile::create_file() {
  if (rename_to_new(path_.c_str(), file_.c_str()) != 0) return write_error(file_);
  return std::exchange(output_, Descriptor());
}

Result<> replace_file(const Path& file, std::string_view text, std::size_t limit) {
  if (const auto stamp = stamp_of(file); stamp && stamp->read_only) {
    return failure(ErrorKind::unavailable,
                   phrase("{file} is read-only", {{"file", printable_path(file)}}));
  }
  // Write through a symbolic link, since people link their settings files.
  return write_durably(link_target(file), text, limit, &AtomicFile::replace_file);
}

Result<> create_file(const Path& file, std::string_view text) {
  return write_durably(file, text, max_file_bytes, &AtomicFile::create_file);
}

}  // namespace slidestop::os

// File modes, and file systems that lack a feature. This program overrides `link` and `flock`, so
// that a test can make them fail.

#include <dlfcn.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "storage/household.hpp"
#include "storage/saved_games.hpp"
#include "storage/settings.hpp"
#include "support/people.hpp"

namespace {

struct InjectedFaults {
  int link_error = 0;
  int lock_error = 0;
  bool locks_need_writing = false;  ///< As over NFS.
} faults;

int fail_with(int code) {
  errno = code;
  return -1;
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the system's are reserved.
extern "C" int link(const char* from, const char* to) {
  if (faults.link_error != 0) return fail_with(faults.link_error);
  return linkat(AT_FDCWD, from, AT_FDCWD, to, 0);
}

extern "C" int flock(int descriptor, int operation) {
  if (faults.lock_error != 0) return fail_with(faults.lock_error);
  const bool only_reads = (fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY;
  if (faults.locks_need_writing && only_reads) return fail_with(EBADF);
  return reinterpret_cast<int (*)(int, int)>(dlsym(RTLD_NEXT, "flock"))(descriptor, operation);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

namespace slidestop::storage {
namespace {

struct FileSystemFixture : SavedGames {
  FileSystemFixture() = default;
  FileSystemFixture(const FileSystemFixture&) = delete;
  FileSystemFixture& operator=(const FileSystemFixture&) = delete;
  ~FileSystemFixture() { faults = {}; }

  std::vector<Path> shared{folders.config / "settings.txt", folders.state / "profiles.txt",
                           folders.state / "progress.txt"};

  /// How many of the shared files took the change.
  int change_shared(const std::string& name) const {
    const session::Profile profile = test::person(name);
    const auto add = [&](session::Household& household) {
      household.add(profile);
      return Result<>();
    };
    const std::array saved{static_cast<bool>(save_settings(folders, {}, {.profile = name})),
                           static_cast<bool>(change_profiles(
                               folders, add, [] { return std::vector<session::Summary>(); })),
                           static_cast<bool>(add_achievement(folders, profile, Game::slide5, "a"))};
    return static_cast<int>(std::ranges::count(saved, true));
  }

  void check_everything_saves() const {
    CHECK(change_shared("Ada") == 3);
    const Path first = saved_file(begun);
    CHECK(saved_text(saved_file(further)) == record_text(further));
    CHECK(saved_text(first) == record_text(begun));
    CHECK(saved_text(*save_copy(folders, won, "~")) == record_text(won));
  }
};

int mode_of(const Path& path) { return static_cast<int>(status(path).permissions()); }

}  // namespace

TEST_CASE_FIXTURE(FileSystemFixture, "the folders that we make are the user's alone") {
  check_everything_saves();
  REQUIRE(os::lock_folder(folders.cache));
  for (const Path& made : {folders.config, folders.state, folders.cache, folder, home / ".local"}) {
    CHECK(mode_of(made) == 0700);
  }
}

TEST_CASE_FIXTURE(FileSystemFixture, "every file keeps its mode, and a journal has its game's") {
  REQUIRE(change_shared("Ada") == 3);
  const Path record = saved_file(begun);
  shared.push_back(record);
  for (const mode_t mode : {mode_t{0600}, mode_t{0664}}) {
    for (const Path& file : shared) chmod(file.c_str(), mode);
    CHECK(change_shared(fmt::format("Player {}", mode)) == 3);
    const auto game = archive.open(record);
    REQUIRE(save(*game->file, further));
    for (const Path& file : shared) CHECK(mode_of(file) == mode);
    CHECK(mode_of(journal_path(record)) == mode);
  }
}

TEST_CASE_FIXTURE(FileSystemFixture, "no read-only file is replaced") {
  REQUIRE(change_shared("Ada") == 3);
  const Path record = saved_file(begun);
  shared.push_back(record);
  for (const Path& file : shared) chmod(file.c_str(), 0444);
  CHECK(change_shared("Cy") == 0);
  for (const Path& file : shared) CHECK_FALSE(test::has(test::contents(file), "Cy"));

  const auto game = archive.open(record);
  CHECK_HAS(game->warning.english(), "read-only");
  REQUIRE(save(*game->file, further));
  CHECK(saved_text(record) == record_text(begun));
  CHECK(latest().value().actions == 2);
}

TEST_CASE_FIXTURE(FileSystemFixture,
                  "a game that is made read-only during play goes on in a copy") {
  GameFile running(folder);
  REQUIRE(save(running, begun));
  const Path first = running.path();
  chmod(first.c_str(), 0444);
  REQUIRE(save(running, further));
  CHECK(saved_text(first) == record_text(begun));
  CHECK(saved_text(running.path()) == record_text(further));
}

TEST_CASE_FIXTURE(FileSystemFixture, "everything is saved where there are no hard links") {
  for (const int error : {EACCES, ENOSYS, EPERM, EOPNOTSUPP}) {
    faults.link_error = error;
    check_everything_saves();
    CHECK_FALSE(os::create_file(shared.front(), "replaced"));
  }
}

TEST_CASE_FIXTURE(FileSystemFixture, "locks work where they need a file that is open for writing") {
  faults.locks_need_writing = true;
  check_everything_saves();
  const Path file = saved_file(begun);
  const auto first = archive.open(file);
  CHECK(first->warning.empty());
  CHECK_HAS(archive.open(file)->warning.english(), "already open");

  const auto lock = os::lock_folder(folders.state);
  CHECK(os::try_lock(os::Descriptor(open((folders.state / ".lock").c_str(), O_RDWR))) ==
        EWOULDBLOCK);
}

TEST_CASE_FIXTURE(FileSystemFixture,
                  "with no locks at all, saving works and the cause is reported") {
  faults.lock_error = ENOLCK;
  check_everything_saves();
  const Path file = saved_file(begun);
  const auto game = archive.open(file);
  CHECK_HAS(game->warning.english(), "cannot be locked");
  REQUIRE(save(*game->file, further));
  CHECK(game->file->path() == file);
}

}  // namespace slidestop::storage

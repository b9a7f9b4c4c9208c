#include "storage/save_queue.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <semaphore>

#include "base/random.hpp"
#include "storage/saved_games.hpp"

namespace slidestop::storage {
namespace {

void expect_no_report(const Result<>& saved) { CHECK_MESSAGE(saved, saved.error().message); }

void wait_until_done(SaveQueue& queue) {
  std::binary_semaphore done(0);
  queue.add([&] { done.release(); });
  done.acquire();
  queue.wait(1'000'000);
}

/// Saves one more action each time, and then writes a byte to the pipe.
[[noreturn]] void save_for_ever(const Folders& folders, int pipe) {
  Record record = with_id(1, test::record_of(Game::cantstop, "start"));
  SaveQueue queue(folders, [](const Result<>&) { _exit(1); });
  while (record.take(cantstop::Stop{})) {
    queue.save(record);
    if (write(pipe, ".", 1) != 1) break;
  }
  _exit(1);
}

}  // namespace

TEST_CASE_FIXTURE(SavedGames, "the queue gives each game a file, and ending it saves them all") {
  Path first;
  Path second;
  {
    SaveQueue queue(folders, expect_no_report);
    CHECK(queue.path_of(1).empty());
    for (const Record& record : {begun, with_id(2, begun), further}) queue.save(record);
    first = queue.path_of(1);
    second = queue.path_of(2);
  }
  CHECK(saved_text(first) == record_text(further));
  CHECK(saved_text(second) == record_text(with_id(2, begun)));
  CHECK_FALSE(exists(journal_path(first)));
}

TEST_CASE_FIXTURE(SavedGames, "a save can be read while the disk is still behind") {
  std::binary_semaphore disk(0);
  SaveQueue queue(folders, expect_no_report);
  queue.add([&] { disk.acquire(); });
  queue.save(begun);
  queue.save(further);
  CHECK(read_record(Game::slide5, queue.path_of(1))->value == further);
  disk.release();
}

TEST_CASE_FIXTURE(SavedGames, "an adopted game stays in its file, which closing sets free") {
  const Path file = saved_file(begun);
  SaveQueue queue(folders, expect_no_report);
  queue.adopt(*archive.open(file));
  queue.save(further);
  CHECK_FALSE(archive.open(file)->warning.empty());
  queue.close(1);
  wait_until_done(queue);
  CHECK(archive.open(file)->warning.empty());
  CHECK(saved_text(file) == record_text(further));
}

TEST_CASE_FIXTURE(SavedGames, "the queue says once that saving fails, and once that it works") {
  std::vector<bool> reports;
  const Path obstacle = test::put_file(home / ".local", "a file in the folder's way");
  {
    SaveQueue queue(folders, [&](const Result<>& saved) { reports.emplace_back(saved); });
    queue.save(begun);
    queue.save(further);
    wait_until_done(queue);
    remove(obstacle);
  }
  CHECK(reports == std::vector{false, true});
  CHECK(latest().value().actions == 2);
}

TEST_CASE("a program that is killed has lost no action that it had handed to the queue") {
  Random random(2);
  for (int round = 0; round < 20; ++round) {
    const test::Sandbox sandbox;
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) save_for_ever(sandbox.folders, ends[1]);
    close(ends[1]);

    const int kill_after = 1 + random.below(200);
    int saves = 0;
    for (char byte = 0; read(ends[0], &byte, 1) == 1;) {
      if (++saves == kill_after) kill(child, SIGKILL);
    }
    close(ends[0]);
    waitpid(child, nullptr, 0);
    const Archive archive(sandbox.folders, test::stub_tutor(Game::cantstop));
    const auto game = archive.open(archive.latest_unfinished().game.value().path);
    CHECK(saves >= kill_after);
    CHECK(game->warning.empty());
    CHECK(game->record.history.size() >= saves);
    CHECK(archive.list().size() == 1);
  }
}

}  // namespace slidestop::storage

#include "storage/archive.hpp"

#include "storage/record_file.hpp"
#include "storage/sandbox.hpp"

namespace slidestop::storage {
namespace {

struct ArchiveFixture : test::Sandbox {
  Archive archive{folders, Game::slide5};
  std::filesystem::path folder = folders.state / "slide5";
  Record unfinished = test::record_of(Game::slide5, "start then 3", "Ada,cpu:easy");
  Record finished = test::record_of(Game::slide5, test::o_wins);

  SaveSlot saved(const Record& record) const {
    SaveSlot slot = archive.new_slot();
    REQUIRE(slot.save(record));
    return slot;
  }
};

void set_variables(const char* home, const char* config, const char* state) {
  setenv("HOME", home, 1);
  setenv("XDG_CONFIG_HOME", config, 1);
  setenv("XDG_STATE_HOME", state, 1);
  unsetenv("XDG_CACHE_HOME");
}

}  // namespace

TEST_CASE_FIXTURE(test::Sandbox, "the folders follow the XDG variables, or else the home folder") {
  set_variables(home.c_str(), "", "relative");
  CHECK(Folders::from_environment().config == folders.config);
  CHECK(Folders::from_environment().state == folders.state);
  CHECK(Folders::from_environment().cache == folders.cache);

  set_variables((home / "missing").c_str(), (home / "own").c_str(), "");
  CHECK(Folders::from_environment().config == home / "own/slide-stop");
  CHECK(Folders::from_environment().state.empty());
}

TEST_CASE_FIXTURE(ArchiveFixture, "looking at an empty archive makes no file") {
  for (const Archive& empty : {archive, Archive({}, Game::slide5)}) {
    CHECK_FALSE(empty.latest_unfinished());
    CHECK_FALSE(empty.problem_with_latest());
    CHECK(empty.list().empty());
  }
  CHECK(is_empty(home));
}

TEST_CASE_FIXTURE(ArchiveFixture, "the latest unfinished game is the one that was saved last") {
  SaveSlot first = saved(unfinished);
  SaveSlot second = saved(unfinished);
  CHECK(archive.latest_unfinished()->path == second.path());
  REQUIRE(first.save(unfinished));
  CHECK(archive.latest_unfinished()->path == first.path());
  REQUIRE(first.save(finished));
  CHECK(archive.latest_unfinished()->path == second.path());
  REQUIRE(second.save(finished));
  CHECK_FALSE(archive.latest_unfinished());
  REQUIRE(first.save(unfinished));
  CHECK(archive.latest_unfinished()->path == first.path());
}

TEST_CASE_FIXTURE(ArchiveFixture, "finding it reads no other game, even when there is none") {
  saved(finished);
  test::put_file(folder / "copied-in.txt", record_text(unfinished));
  CHECK_FALSE(archive.latest_unfinished());
  remove(folder / ".recent");
  CHECK(archive.latest_unfinished()->path == folder / "copied-in.txt");
}

TEST_CASE_FIXTURE(ArchiveFixture, "no unfinished game is forgotten, however many there are") {
  constexpr int count = 35;
  for (int game = 0; game < count; ++game) saved(unfinished);
  int found = 0;
  for (; const auto latest = archive.latest_unfinished(); ++found) {
    REQUIRE(archive.open(latest->path)->slot.save(finished));
  }
  CHECK(found == count);
}

TEST_CASE_FIXTURE(ArchiveFixture, "a game that cannot be read is passed over, with the reason") {
  const auto older = saved(unfinished).path();
  const auto newer = test::put_file(saved(unfinished).path(), "slide-stop record 9\n");
  CHECK(archive.latest_unfinished()->path == older);
  CHECK(archive.problem_with_latest().value().kind == ErrorKind::newer_version);
  CHECK(archive.open(newer).error().kind == ErrorKind::newer_version);
  CHECK(test::contents(newer) == "slide-stop record 9\n");
}

TEST_CASE_FIXTURE(ArchiveFixture, "the list tells of each game, newest first") {
  finished.started += 60;
  finished.practice = true;
  const auto done = saved(finished).path();
  saved(unfinished);
  const auto broken = test::put_file(folder / "broken.txt", "?");
  last_write_time(broken, std::chrono::file_clock::from_sys(std::chrono::sys_seconds()));

  const auto games = archive.list();
  REQUIRE(games.size() == 3);
  CHECK(games[0] == Summary{.path = done,
                            .when = finished.started,
                            .seats = finished.seats,
                            .actions = 10,
                            .turns = 10,
                            .finished = true,
                            .winner = 1,
                            .verdict = "Bob wins",
                            .practice = true,
                            .standard_start = true});
  CHECK(games[1].can_go_on());
  CHECK_HAS(games[2].problem, "broken.txt, line 1");

  SUBCASE("the same from its cache") { CHECK(archive.list() == games); }
  SUBCASE("the same when the cache is cut off") {
    resize_file(folder / ".summaries", file_size(folder / ".summaries") - 3);
    CHECK(archive.list() == games);
  }
  SUBCASE("and it sees an edit") {
    test::put_file(done, test::replaced(test::contents(done), "Bob", "Bobbie"));
    CHECK(archive.list()[0].verdict == "Bobbie wins");
  }
}

TEST_CASE_FIXTURE(ArchiveFixture, "listing sweeps up old drafts, but not one being written") {
  const auto old = test::put_file(folder / ".slide-stop-1.draft", "");
  const auto fresh = test::put_file(folder / ".slide-stop-2.draft", "");
  last_write_time(old, last_write_time(old) - std::chrono::days(2));
  CHECK(archive.list().empty());
  CHECK_FALSE(exists(old));
  CHECK(exists(fresh));
}

}  // namespace slidestop::storage

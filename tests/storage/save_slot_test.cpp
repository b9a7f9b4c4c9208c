#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>

#include "rules/random.hpp"
#include "storage/archive.hpp"
#include "storage/record_file.hpp"
#include "storage/sandbox.hpp"

namespace slidestop::storage {
namespace {

using test::contents;
using test::put_file;

struct SlotFixture : test::Sandbox {
  Archive archive{folders, Game::slide5};
  Record begun = test::record_of(Game::slide5, "start then 3");
  Record further = test::record_of(Game::slide5, "start then 3 4");

  /// The file of a game whose program has ended.
  std::filesystem::path left_behind(const Record& record) const {
    SaveSlot slot = archive.new_slot();
    REQUIRE(slot.save(record));
    return slot.path();
  }

  /// The file of a game whose program noted these and flushed none.
  std::filesystem::path killed_after(const std::vector<Record>& versions) const {
    SaveSlot slot = archive.new_slot();
    for (const Record& record : versions) slot.note(record);
    return slot.path();
  }

  static std::filesystem::path journal_of(const std::filesystem::path& file) {
    return file.parent_path() / ("." + file.filename().native() + ".journal");
  }
};

/// Saves one more action each time, and then writes a byte to the pipe.
[[noreturn]] void save_for_ever(const Archive& archive, int pipe) {
  Record record = test::record_of(Game::cantstop, "start");
  SaveSlot slot = archive.new_slot();
  while (record.take(cantstop::Stop{}) && slot.save(record) && write(pipe, ".", 1) == 1) continue;
  _exit(1);
}

}  // namespace

TEST_CASE_FIXTURE(SlotFixture, "a slot makes its file at the first save, and keeps to it") {
  SaveSlot slot = archive.new_slot();
  CHECK(is_empty(home));
  REQUIRE(slot.save(begun));
  CHECK(slot.path() == folders.state / "slide5/2027-01-15-080000.txt");
  REQUIRE(slot.save(further));
  CHECK(contents(slot.path()) == record_text(further));
  CHECK(archive.list().size() == 1);
}

TEST_CASE_FIXTURE(SlotFixture, "games begun in the same second have files of their own") {
  const auto first = left_behind(begun);
  CHECK(left_behind(further) != first);
  CHECK(contents(first) == record_text(begun));
}

TEST_CASE_FIXTURE(SlotFixture, "of two that open one game, the second plays a copy") {
  const auto file = left_behind(begun);
  auto first = archive.open(file);
  CHECK(first->warning.empty());
  REQUIRE(first->slot.save(further));
  CHECK(first->slot.path() == file);

  auto second = archive.open(file);
  CHECK(second->record == further);
  CHECK_HAS(second->warning, "copy");
  REQUIRE(second->slot.save(begun));
  CHECK(second->slot.path() != file);
  CHECK(contents(file) == record_text(further));
}

TEST_CASE_FIXTURE(SlotFixture, "a file from outside the archive is never written") {
  const auto file = put_file(home / "mine.txt", record_text(begun));
  auto game = archive.open(file);
  REQUIRE(game->slot.save(further));
  CHECK(contents(file) == record_text(begun));
  CHECK(archive.latest_unfinished()->actions == 2);
}

TEST_CASE_FIXTURE(SlotFixture, "a cut-off game goes on in a new file, which takes its place") {
  const auto file = left_behind(further);
  const std::string cut = test::replaced(contents(file), "4\nend\n", "");
  put_file(file, cut);
  CHECK_HAS(archive.latest_unfinished()->problem, "cut off");

  auto game = archive.open(file);
  CHECK(game->record == begun);
  CHECK_HAS(game->warning, "line 9: the record is cut off");
  REQUIRE(game->slot.save(test::record_of(Game::slide5, test::x_wins)));
  CHECK(contents(file) == cut);
  CHECK_FALSE(archive.latest_unfinished());
}

TEST_CASE_FIXTURE(SlotFixture, "a file that someone changes during play is left as they have it") {
  SaveSlot slot = archive.new_slot();
  REQUIRE(slot.save(begun));
  const auto file = put_file(slot.path(), "slide-stop record 2\n");
  REQUIRE(slot.save(further));
  CHECK(contents(file) == "slide-stop record 2\n");
  CHECK(contents(slot.path()) == record_text(further));
}

TEST_CASE_FIXTURE(SlotFixture, "a folder that is removed during play is made again") {
  SaveSlot slot = archive.new_slot();
  REQUIRE(slot.save(begun));
  remove_all(folders.state);
  REQUIRE(slot.save(further));
  CHECK(archive.latest_unfinished()->actions == 2);
}

TEST_CASE_FIXTURE(SlotFixture, "a finished game is not saved again, and a branch leaves it be") {
  const Record won = test::record_of(Game::slide5, test::x_wins);
  const auto file = left_behind(won);
  auto game = archive.open(file);
  REQUIRE(game->slot.save(won));
  CHECK(archive.list().size() == 1);
  REQUIRE(game->slot.save(begun));
  CHECK(archive.list().size() == 2);
  CHECK(contents(file) == record_text(won));
}

TEST_CASE_FIXTURE(SlotFixture, "with nowhere to save, saving says why") {
  CHECK(Archive({}, Game::slide5).new_slot().save(begun).error().message ==
        "there is no home folder");
  put_file(home / ".local", "a file in the folder's way");
  SaveSlot slot = archive.new_slot();
  CHECK_HAS(slot.save(begun).error().message, "not a directory");
  CHECK(slot.path().empty());
}

TEST_CASE_FIXTURE(SlotFixture, "a write that fails leaves the last save, and the next one works") {
  SaveSlot slot = archive.new_slot();
  REQUIRE(slot.save(begun));
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tiny{20, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tiny);
  const auto failed = slot.save(further);
  setrlimit(RLIMIT_FSIZE, &usual);

  CHECK_HAS(failed.error().message, "file too large");
  CHECK(contents(slot.path()) == record_text(begun));
  REQUIRE(slot.save(further));
  CHECK(archive.list().size() == 1);
}

TEST_CASE_FIXTURE(SlotFixture, "a note is read by everyone before it is flushed") {
  SaveSlot slot = archive.new_slot();
  slot.note(begun);
  CHECK(archive.list().at(0).actions == 1);
  slot.note(further);
  CHECK(contents(slot.path()) == record_text(begun));
  CHECK(read_record(Game::slide5, slot.path())->value == further);
  CHECK(archive.latest_unfinished()->actions == 2);
  CHECK(archive.list().at(0).actions == 2);

  slot.note(test::record_of(Game::slide5, test::x_wins));
  CHECK_FALSE(archive.latest_unfinished());
  CHECK(archive.list().at(0).finished);
}

TEST_CASE_FIXTURE(SlotFixture, "a game that was flushed leaves no journal") {
  CHECK_FALSE(exists(journal_of(left_behind(further))));
}

TEST_CASE_FIXTURE(SlotFixture, "a killed game goes on in its own file, kill after kill") {
  const auto file = killed_after({begun, further});
  const Record furthest = test::record_of(Game::slide5, "start then 3 4 5");
  {
    auto game = archive.open(file);
    CHECK(game->record == further);
    game->slot.note(furthest);
  }
  auto game = archive.open(file);
  CHECK(game->record == furthest);
  REQUIRE(game->slot.save(begun));
  CHECK(game->slot.path() == file);
  CHECK(read_record(Game::slide5, file)->value == begun);
}

TEST_CASE_FIXTURE(SlotFixture, "a journal cut off anywhere gives a game that was noted") {
  Record tipped = further;
  tipped.tips = {2};
  const std::vector versions{begun, further, tipped, test::record_of(Game::slide5, "start")};
  const auto file = killed_after(versions);
  const std::string journal = contents(journal_of(file));
  std::vector<Record> read;
  for (std::size_t length = 0; length <= journal.size(); ++length) {
    put_file(journal_of(file), journal.substr(0, length));
    const Record record = read_record(Game::slide5, file)->value;
    if (read.empty() || read.back() != record) read.push_back(record);
  }
  CHECK(read == versions);
}

TEST_CASE_FIXTURE(SlotFixture, "a journal never overrules a file that knows better") {
  const Record other = test::record_of(Game::slide5, "start then 9");
  const auto file = killed_after({begun, further, test::record_of(Game::slide5, "start")});
  const auto noted = last_write_time(journal_of(file));
  Record expected = other;
  SUBCASE("after a power cut, the journal is behind") {
    last_write_time(put_file(file, record_text(other)), noted);
  }
  SUBCASE("someone has edited the file back to an earlier move") {
    expected = further;
    last_write_time(put_file(file, record_text(further)), noted + std::chrono::seconds(1));
  }
  SUBCASE("the journal ends in nonsense") {
    expected = begun;
    put_file(journal_of(file), contents(journal_of(file)) + "0 0 4\nnope\n");
  }
  CHECK(read_record(Game::slide5, file)->value == expected);
}

TEST_CASE_FIXTURE(SlotFixture, "a journal of version 1 is read") {
  const auto file = put_file(home / "game.txt", record_text(begun));
  put_file(journal_of(file), test::sample("journal-1.txt"));
  CHECK(read_record(Game::slide5, file)->value == further);
}

TEST_CASE("a program that is killed while it saves has lost no save that it finished") {
  Random random(2);
  for (int round = 0; round < 20; ++round) {
    const test::Sandbox sandbox;
    const Archive archive(sandbox.folders, Game::cantstop);
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) save_for_ever(archive, ends[1]);
    close(ends[1]);

    const int fatal = 1 + random.below(4);
    int saves = 0;
    for (char byte = 0; read(ends[0], &byte, 1) == 1;) {
      if (++saves == fatal) kill(child, SIGKILL);
    }
    close(ends[0]);
    waitpid(child, nullptr, 0);
    const auto game = archive.open(archive.latest_unfinished().value().path);
    CHECK(game->warning.empty());
    CHECK(game->record.history.size() >= saves);
  }
}

}  // namespace slidestop::storage

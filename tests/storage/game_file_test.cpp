#include <sys/resource.h>

#include <csignal>

#include "storage/saved_games.hpp"

namespace slidestop::storage {

using test::contents;
using test::put_file;

TEST_CASE_FIXTURE(SavedGames, "a game gets its file at the first save, and keeps to it") {
  GameFile running(folder);
  CHECK(is_empty(home));
  REQUIRE(save(running, begun));
  CHECK(running.path() == folders.state / "slide5/2027-01-15-080000.txt");
  REQUIRE(save(running, further));
  CHECK(saved_text(running.path()) == record_text(further));
  CHECK(archive.list().size() == 1);
}

TEST_CASE_FIXTURE(SavedGames, "games begun in the same second have files of their own") {
  const auto first = saved_file(begun);
  CHECK(saved_file(further) != first);
  CHECK(saved_text(first) == record_text(begun));
}

TEST_CASE_FIXTURE(SavedGames, "of two that open one game, the second plays a copy") {
  const auto file = saved_file(begun);
  auto first = archive.open(file);
  CHECK(first->warning.empty());
  REQUIRE(save(*first->file, further));
  CHECK(first->file->path() == file);

  auto second = archive.open(file);
  CHECK(second->record == further);
  CHECK_HAS(second->warning.english(), "copy");
  REQUIRE(save(*second->file, begun));
  CHECK(second->file->path() != file);
  CHECK(saved_text(file) == record_text(further));
}

TEST_CASE_FIXTURE(SavedGames, "a file from outside the archive is never written") {
  const auto file = put_file(home / "mine.txt", record_text(begun));
  auto game = archive.open(file);
  REQUIRE(save(*game->file, further));
  CHECK(saved_text(file) == record_text(begun));
  CHECK(latest()->actions == 2);
}

TEST_CASE_FIXTURE(SavedGames, "a cut-off game goes on in a new file, which takes its place") {
  const auto file = saved_file(further);
  const std::string cut = test::replaced(contents(file), "4\nend\n", "");
  put_file(file, cut);
  CHECK_HAS(latest()->problem->message, "cut off");

  auto game = archive.open(file);
  CHECK(game->record == begun);
  CHECK_HAS(game->warning.english(), "line 11: the record is cut off");
  REQUIRE(save(*game->file, won));
  CHECK(contents(file) == cut);
  CHECK_FALSE(latest());
}

TEST_CASE_FIXTURE(SavedGames, "a file that someone changes during play is left as they have it") {
  GameFile running(folder);
  REQUIRE(save(running, begun));
  const auto file = put_file(running.path(), "slide-stop record 9\n");
  REQUIRE(save(running, further));
  CHECK(contents(file) == "slide-stop record 9\n");
  CHECK(saved_text(running.path()) == record_text(further));
}

TEST_CASE_FIXTURE(SavedGames, "a folder that is removed during play is made again") {
  GameFile running(folder);
  REQUIRE(save(running, begun));
  remove_all(folders.state);
  REQUIRE(save(running, further));
  CHECK(latest()->actions == 2);
}

TEST_CASE_FIXTURE(SavedGames, "a finished game is never rewritten") {
  const auto file = saved_file(won);
  REQUIRE(save(*archive.open(file)->file, begun));
  CHECK(archive.list().size() == 2);
  CHECK(saved_text(file) == record_text(won));
}

TEST_CASE_FIXTURE(SavedGames, "with nowhere to save, saving says why") {
  GameFile without_home(games_folder({}, Game::slide5));
  CHECK(save(without_home, begun).error().message == "there is no home folder");
  put_file(home / ".local", "a file in the folder's way");
  GameFile running(folder);
  CHECK_HAS(save(running, begun).error().message, "not a directory");
  CHECK(running.path().empty());
}

TEST_CASE_FIXTURE(SavedGames, "a write that fails leaves the last save, and the next one works") {
  GameFile running(folder);
  REQUIRE(save(running, begun));
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tiny{20, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tiny);
  const auto failed = save(running, further);
  setrlimit(RLIMIT_FSIZE, &usual);

  CHECK_HAS(failed.error().message, "file too large");
  CHECK(saved_text(running.path()) == record_text(begun));
  REQUIRE(save(running, further));
  CHECK(archive.list().size() == 1);
}

TEST_CASE_FIXTURE(SavedGames, "a journalled record is read by everyone before it is flushed") {
  GameFile running(folder);
  running.write_ahead(begun);
  CHECK(archive.list().at(0).actions == 1);
  running.write_ahead(further);
  CHECK(saved_text(running.path()) == record_text(begun));
  CHECK(read_record(Game::slide5, running.path())->value == further);
  CHECK(latest()->actions == 2);
  CHECK(archive.list().at(0).actions == 2);

  running.write_ahead(won);
  CHECK_FALSE(latest());
  CHECK(archive.list().at(0).finished);
}

TEST_CASE_FIXTURE(SavedGames, "a game that was flushed leaves no journal") {
  CHECK_FALSE(exists(journal_path(saved_file(further))));
}

TEST_CASE_FIXTURE(SavedGames, "a killed game goes on in its own file, kill after kill") {
  const auto file = killed_after({begun, further});
  const Record furthest = with_id(1, test::record_of(Game::slide5, "start then 3 4 5"));
  {
    auto game = archive.open(file);
    CHECK(game->record == further);
    game->file->write_ahead(furthest);
  }
  auto game = archive.open(file);
  CHECK(game->record == furthest);
  REQUIRE(save(*game->file, begun));
  CHECK(game->file->path() == file);
  CHECK(read_record(Game::slide5, file)->value == begun);
}

TEST_CASE_FIXTURE(SavedGames, "an ending that a kill left in the journal is put into the file") {
  const auto file = killed_after({begun, won});
  CHECK(archive.open(file)->record == won);
  CHECK(saved_text(file) == record_text(won));
  CHECK_FALSE(exists(journal_path(file)));
}

TEST_CASE_FIXTURE(SavedGames, "a journal cut off anywhere gives a game that was journalled") {
  Record tipped = further;
  tipped.tips = {2};
  const std::vector versions{begun, further, tipped, test::record_of(Game::slide5, "start")};
  const auto file = killed_after(versions);
  const std::string journal = contents(journal_path(file));
  std::vector<Record> read;
  for (std::size_t length = 0; length <= journal.size(); ++length) {
    put_file(journal_path(file), journal.substr(0, length));
    const Record record = read_record(Game::slide5, file)->value;
    if (read.empty() || read.back() != record) read.push_back(record);
  }
  CHECK(read == versions);
}

TEST_CASE_FIXTURE(SavedGames, "a journal never overrules a file that knows better") {
  const Record other = test::record_of(Game::slide5, "start then 9");
  const auto file = killed_after({begun, further, test::record_of(Game::slide5, "start")});
  const auto noted = last_write_time(journal_path(file));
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
    put_file(journal_path(file), contents(journal_path(file)) + "0 0 4\nnope\n");
  }
  CHECK(read_record(Game::slide5, file)->value == expected);
}

TEST_CASE_FIXTURE(SavedGames, "a journal's moves survive a copy that loses the files' times") {
  const auto file = killed_after({begun, further});
  last_write_time(file, last_write_time(journal_path(file)) + std::chrono::hours(1));
  CHECK(read_record(Game::slide5, file)->value == further);
  CHECK(archive.open(file)->record == further);
}

TEST_CASE_FIXTURE(SavedGames, "a file that is only touched during play stays the game's file") {
  GameFile running(folder);
  REQUIRE(save(running, begun));
  const Path file = running.path();
  last_write_time(file, last_write_time(file) + std::chrono::hours(1));
  REQUIRE(save(running, further));
  CHECK(running.path() == file);
}

TEST_CASE_FIXTURE(SavedGames, "a journal of version 1 is read") {
  const auto file = folder / "game.txt";
  const std::string journal = test::sample("journal-1.txt");
  put_file(file, journal.substr(journal.find("slide-stop record"), 137));
  put_file(journal_path(file), journal);
  CHECK(read_record(Game::slide5, file)->value == with_id(0, further));

  auto game = archive.open(latest().value().path);
  REQUIRE(game->record.take(slide5::Move{5}));
  game->file->write_ahead(game->record);
  CHECK(read_record(Game::slide5, file)->value == game->record);
}

}  // namespace slidestop::storage

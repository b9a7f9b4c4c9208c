#include "storage/archive.hpp"

#include "rules/seat_text.hpp"
#include "storage/saved_games.hpp"

namespace slidestop::storage {
namespace {

void set_variables(const char* home, const char* config, const char* state) {
  setenv("HOME", home, 1);
  setenv("XDG_CONFIG_HOME", config, 1);
  setenv("XDG_STATE_HOME", state, 1);
  unsetenv("XDG_CACHE_HOME");
}

void make_older(const Path& file, int days) {
  last_write_time(file, last_write_time(file) - std::chrono::days(days));
}

/// Every field of the summaries, as text that can be compared.
std::string described(const std::vector<session::Summary>& games) {
  std::ostringstream text;
  for (const session::Summary& game : games) {
    text << game.path << game.id << game.started << game.ended << game.when << game.actions
         << game.turns << game.finished << game.drawn << game.winner.value_or(-1)
         << static_cast<int>(game.credit) << game.usual_rules << game.daily;
    for (const Seat& seat : game.seats) text << seat_text(seat);
  }
  return text.str();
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

TEST_CASE_FIXTURE(SavedGames, "looking at an empty archive makes no file") {
  for (const Archive& empty : {archive, Archive({}, test::stub_tutor(Game::slide5))}) {
    CHECK_FALSE(empty.latest_unfinished().game);
    CHECK_FALSE(empty.latest_unfinished().problem);
    CHECK(empty.list().empty());
  }
  CHECK(is_empty(home));
}

TEST_CASE_FIXTURE(SavedGames, "the latest unfinished game is the one that was saved last") {
  GameFile first(folder);
  REQUIRE(save(first, begun));
  const Path second = saved_file(with_id(2, begun));
  CHECK(latest().value().path == second);
  make_older(second, 1);
  CHECK(latest().value().path == second);
  REQUIRE(save(first, further));
  CHECK(latest().value().path == first.path());
  REQUIRE(save(first, won));
  CHECK(latest().value().path == second);
  REQUIRE(save(*archive.open(second)->file, with_id(2, won)));
  CHECK_FALSE(latest());
}

TEST_CASE_FIXTURE(SavedGames, "a game that was renamed or copied in goes on in its own file") {
  make_older(saved_file(with_id(2, won)), 1);
  const Path file = folder / "our game.txt";
  SUBCASE("renamed") { rename(saved_file(begun), file); }
  SUBCASE("copied in") { test::put_file(file, record_text(begun)); }
  SUBCASE("copied in with an old date") { make_older(test::put_file(file, record_text(begun)), 9); }
  REQUIRE(latest().value().path == file);
  REQUIRE(save(*archive.open(file)->file, further));
  CHECK(saved_text(file) == record_text(further));
}

TEST_CASE_FIXTURE(SavedGames, "no unfinished game is forgotten, however many there are") {
  constexpr int count = 35;
  for (int game = 1; game <= count; ++game) saved_file(with_id(game, begun));
  int found = 0;
  for (; const auto game = latest(); ++found) {
    REQUIRE(save(*archive.open(game->path)->file, with_id(game->id, won)));
  }
  CHECK(found == count);
}

TEST_CASE_FIXTURE(SavedGames, "a game that cannot be read is passed over, with the reason") {
  const auto older = saved_file(begun);
  const auto newer = test::put_file(saved_file(begun), "slide-stop record 9\n");
  CHECK(latest().value().path == older);
  CHECK(archive.latest_unfinished().problem.value().kind == ErrorKind::newer_version);
  CHECK(archive.open(newer).error().kind == ErrorKind::newer_version);
  CHECK(test::contents(newer) == "slide-stop record 9\n");
}

TEST_CASE_FIXTURE(SavedGames, "a game counts once, however often it is copied or loaded") {
  Record record = test::record_of(Game::slide5, "start then 1 2 1 2 1 2 1 2");
  SUBCASE("with an id") { record.id = 5; }
  SUBCASE("from version 1.0, with a seed that was drawn") { record.seed = UINT64_MAX; }
  SUBCASE("written by hand") { record.started = 0; }
  const Path outside_file = test::put_file(home / "mine.txt", record_text(record));
  for (const std::string name : {"a.txt", "b.txt"}) {
    auto game = archive.open(outside_file);
    REQUIRE(game->record.take(slide5::Move{1}));
    REQUIRE(save(*game->file, game->record));
    copy_file(game->file->path(), folder / name);
  }
  CHECK(archive.list().size() == 4);
  CHECK(session::counted_games(archive.list()).size() == 1);
  saved_file(won);
  CHECK(session::counted_games(archive.list()).size() == 2);
}

TEST_CASE_FIXTURE(SavedGames, "two different games that share an id both count") {
  saved_file(won);
  SUBCASE("with other players") {
    saved_file(with_id(1, test::record_of(Game::slide5, test::o_wins, "Cy,Di")));
  }
  SUBCASE("with another first move") {
    saved_file(with_id(1, test::record_of(Game::slide5, test::x_wins)));
  }
  CHECK(session::counted_games(archive.list()).size() == 2);
}

TEST_CASE_FIXTURE(SavedGames, "a record's name may end in capitals") {
  const Path file = test::put_file(folder / "GAME.TXT", record_text(begun));
  CHECK(latest().value().path == file);
}

TEST_CASE_FIXTURE(SavedGames, "a listing leaves alone the files that are not ours") {
  for (const char* const name : {"notes.draft", ".diary.journal", ".gone.txt.journal"}) {
    const Path file = test::put_file(folder / name, "Dear diary");
    make_older(file, 9);
    CHECK(archive.list().empty());
    CHECK(test::contents(file) == "Dear diary");
  }
}

TEST_CASE_FIXTURE(SavedGames, "the list tells of each game, newest first") {
  won.started += 60;
  won.practice = true;
  won.daily = "2027-01-15";
  won.seats[0].occupant = RemotePerson{};
  saved_file(test::record_of(Game::slide5, "start then 3", "Ada,cpu:fox"));
  saved_file(begun);
  const auto done = saved_file(won);
  const auto broken = test::put_file(folder / "broken.txt", "?");
  last_write_time(broken, std::chrono::file_clock::from_sys(std::chrono::sys_seconds()));

  const auto games = archive.list();
  REQUIRE(games.size() == 4);
  CHECK(games[0].path == done);
  CHECK(games[0].seats == won.seats);
  CHECK(games[0].winner == 1);
  CHECK(games[0].credit == session::Credit::practice);
  CHECK(games[1].is_resumable());
  CHECK_HAS(games[3].problem.value().message, "broken.txt, line 1");

  SUBCASE("the same from its cache") { CHECK(described(archive.list()) == described(games)); }
  SUBCASE("the same when the cache is cut off") {
    resize_file(folder / ".summaries", file_size(folder / ".summaries") - 3);
    CHECK(described(archive.list()) == described(games));
  }
  SUBCASE("and it sees an edit") {
    test::put_file(done, test::replaced(test::contents(done), "Bob", "Bobbie"));
    CHECK(archive.list()[0].seats[1].name == "Bobbie");
  }
}

TEST_CASE_FIXTURE(SavedGames, "listing deletes old temporary files, but not one being written") {
  const auto old = test::put_file(folder / ".slide-stop-1.draft", "");
  const auto fresh = test::put_file(folder / ".slide-stop-2.draft", "");
  make_older(old, 2);
  CHECK(archive.list().empty());
  CHECK_FALSE(exists(old));
  CHECK(exists(fresh));
}

}  // namespace slidestop::storage

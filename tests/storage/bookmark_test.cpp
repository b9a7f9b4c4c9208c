#include "storage/saved_games.hpp"

namespace slidestop::storage {
namespace {

/// Hundreds of finished games, and two that are not. The folder has been searched once.
struct CrowdedArchive : SavedGames {
  CrowdedArchive() {
    for (int game = 10; game < 260; ++game) put(std::to_string(game), with_id(game, won), 3);
    older = put("older", with_id(2, begun), 2);
    newer = put("newer", with_id(3, further), 1);
    set_back(folder, 1);
    REQUIRE(latest().value().path == newer);
  }

  /// The clock may not tick between a test's steps, as it does between a player's.
  static void set_back(const Path& path, int days) {
    last_write_time(path, last_write_time(path) - std::chrono::days(days));
  }

  Path put(const std::string& name, const Record& record, int days_ago) const {
    create_directories(folder);
    Path file = test::put_file(folder / (name + ".txt"), record_text(record));
    set_back(file, days_ago);
    return file;
  }

  Path bookmarked() const { return archive.bookmarked().value().game.value().path; }

  Path older;
  Path newer;
};

}  // namespace

TEST_CASE_FIXTURE(SavedGames, "a few games need no bookmark") {
  left_behind(begun);
  CHECK(latest());
  archive.renew_bookmark();
  CHECK_FALSE(archive.bookmarked());
  CHECK_FALSE(exists(folders.cache));
}

TEST_CASE_FIXTURE(CrowdedArchive, "a bookmark gives what the search found") {
  CHECK(bookmarked() == newer);
  CHECK(archive.bookmarked()->game->actions == 2);
  CHECK(archive.bookmarked()->game->when == latest()->when);
}

TEST_CASE_FIXTURE(CrowdedArchive, "a bookmark does not count once the folder has changed") {
  Path expected = older;
  SUBCASE("a game is copied in") { expected = put("copy", with_id(4, begun), 0); }
  SUBCASE("the game is renamed") { rename(newer, expected = folder / "ours.txt"); }
  SUBCASE("the game is deleted") { remove(newer); }
  SUBCASE("the game is finished") { REQUIRE(save(*archive.open(newer)->file, with_id(3, won))); }
  SUBCASE("another is played on") {
    REQUIRE(save(*archive.open(older)->file, with_id(2, further)));
  }
  CHECK_FALSE(archive.bookmarked());
  archive.renew_bookmark();
  CHECK(bookmarked() == expected);
}

TEST_CASE_FIXTURE(CrowdedArchive, "a bookmark does not count if its game was finished by hand") {
  test::put_file(newer, record_text(with_id(3, won)));
  CHECK_FALSE(archive.bookmarked());
}

TEST_CASE_FIXTURE(CrowdedArchive, "a bookmark remembers that every game is finished") {
  remove(older);
  remove(newer);
  archive.renew_bookmark();
  CHECK_FALSE(archive.bookmarked().value().game);
}

TEST_CASE_FIXTURE(CrowdedArchive, "a bookmark never stands in for the news of a damaged game") {
  test::put_file(folder / "damaged.txt", "slide-stop record 9\n");
  CHECK(archive.latest_unfinished().problem);
  CHECK_FALSE(archive.bookmarked());
}

TEST_CASE_FIXTURE(CrowdedArchive, "a bookmark that is cut off or damaged is made again") {
  const Path file = folders.cache / "slide5.bookmark";
  const std::string whole = test::contents(file);
  for (std::size_t length = 0; length < whole.size(); ++length) {
    test::put_file(file, whole.substr(0, length));
    REQUIRE_FALSE(archive.bookmarked());
  }
  CHECK(latest().value().path == newer);
  CHECK(bookmarked() == newer);
}

}  // namespace slidestop::storage

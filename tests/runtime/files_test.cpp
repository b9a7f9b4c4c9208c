#include "files.hpp"

#include <doctest/doctest.h>

#include "mail.hpp"
#include "storage/sandbox.hpp"

namespace slidestop::runtime {
namespace {

using namespace controller;

Record game_after(const std::string& moves) {
  return {.history = *parse_history(Game::slide5, "start then " + moves),
          .seats = *parse_seats(Game::slide5, "Ada,Bob")};
}

struct Desk : test::Sandbox {
  Mail mail{};
  Files files{Game::slide5, folders, mail.box};

  void begin(const std::string& moves) {
    files.carry_out(BeginSaving{});
    files.carry_out(SaveGame{game_after(moves)});
  }

  std::vector<storage::Summary> on_disk() const {
    return storage::Archive(folders, Game::slide5).list();
  }

  std::vector<SavedGame> list() {
    files.carry_out(ListGames{});
    return mail.next<GamesListed>().games;
  }
};

TEST_CASE_FIXTURE(Desk, "a save never takes the place of another game's") {
  for (int game = 0; game < 5; ++game) {
    begin("1");
    files.carry_out(SaveGame{game_after("1 2")});
  }
  REQUIRE(list().size() == 5);
  for (const storage::Summary& game : on_disk()) CHECK(game.actions == 2);
}

TEST_CASE_FIXTURE(Desk, "the game on the board, opened twice over, still goes on in its own file") {
  begin("1");
  const std::string path = list().at(0).path;
  files.carry_out(OpenGame{path});
  files.carry_out(OpenGame{path});
  CHECK(mail.next<GameOpened>().record.history.size() == 1);
  files.carry_out(ContinueSaving{});
  files.carry_out(SaveGame{game_after("1 2")});
  REQUIRE(list().size() == 1);
  CHECK(on_disk().at(0).actions == 2);
}

TEST_CASE_FIXTURE(Desk, "going to the title finds the game that was just left") {
  begin("1");
  files.carry_out(FindUnfinishedGame{});
  CHECK(mail.next<UnfinishedGameFound>().game.value().players == "Ada, Bob");
}

TEST_CASE_FIXTURE(Desk, "a file that cannot be opened or copied to gets a notice") {
  files.carry_out(OpenGame{home / "gone.txt"});
  CHECK(mail.next<Notice>().text.find("gone.txt") != std::string::npos);
  files.carry_out(SaveCopy{game_after("1"), "~/no/such/folder/copy.txt"});
  CHECK(mail.next<Notice>().title.find("not saved") != std::string::npos);
}

TEST_CASE_FIXTURE(Desk, "a failing disk is reported once, and so is its recovery") {
  test::put_file(home / ".local", "not a folder");
  begin("1");
  files.carry_out(SaveGame{game_after("1 2")});
  files.carry_out(SaveAchievement{"lesson-1"});
  CHECK(!mail.next<SavingChanged>().failure.empty());
  CHECK(list().empty());
  remove(home / ".local");
  files.carry_out(SaveGame{game_after("1 2 3")});
  CHECK(mail.next<SavingChanged>().failure.empty());
}

TEST_CASE_FIXTURE(Desk, "preferences and achievements come back at the next start") {
  const Preferences chosen{.theme = Theme::light,
                           .pace = Pace::fast,
                           .animation = false,
                           .odds = false,
                           .coach = true,
                           .seats = *parse_seats(Game::slide5, "Ada,cpu:hard")};
  files.carry_out(SavePreferences{chosen});
  files.carry_out(SaveAchievement{"lesson-1"});
  list();
  Model model;
  CHECK(Files(Game::slide5, folders, mail.box).load_into(model) == "");
  CHECK(model.preferences == chosen);
  CHECK(model.achievements == std::set<std::string>{"lesson-1"});
}

}  // namespace
}  // namespace slidestop::runtime

#include <doctest/doctest.h>

#include "support/screen_driver.hpp"

namespace slidestop::controller {

using test::ScreenDriver;

TEST_CASE("pressing Enter through the title and set-up starts a game for two") {
  for (const Game which : {Game::slide5, Game::cantstop}) {
    ScreenDriver game(which);
    game.type("\n\n");
    CHECK(game.record() == Record{History(*start_position(which)), default_seats(which, 2), 7});
    CHECK_SHOWS(game, "Red's turn.");
  }
}

TEST_CASE("Slide-5's set-up takes names, levels, colours and who goes first, and remembers them") {
  ScreenDriver game(Game::slide5);
  game.type("\n");
  game.press(key::down);
  game.type("Ruq H,\x1bé");
  game.press(key::backspace);
  game.type("\n");
  game.press(key::left);
  game.type("\n");
  game.press(key::right, 2);
  CHECK_SHOWS(game, "Plays like a beginner.");
  game.type("\n\n");
  game.press(key::right);
  game.type("\n\n");
  const std::vector<Seat> seats{{"Ruq H", std::nullopt, SeatColor::orange},
                                {"Easy", Level::easy, SeatColor::blue}};
  CHECK(game.effect<SavePreferences>()->preferences.seats == seats);
  CHECK(game.record().seats == std::vector{seats[1], seats[0]});
  game.press(key::escape);
  game.click("New game");
  CHECK_SHOWS(game, "Ruq H");
}

TEST_CASE("two players cannot share a name") {
  ScreenDriver game(Game::slide5);
  game.type("\n");
  game.press(key::down);
  game.type("blue");
  game.click("Start the game");
  CHECK_SHOWS(game, "Two players are called Blue.");
}

TEST_CASE("a coin toss can go either way") {
  std::set<std::string> starters;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    ScreenDriver game(Game::slide5);
    game.model.next_seed = seed;
    game.type("\n");
    game.press(key::up);
    game.press(key::left);
    game.type("\n\n");
    CHECK_SHOWS(game, "won the coin toss");
    starters.insert(game.record().seats[0].name);
  }
  CHECK(starters.size() == 2);
}

TEST_CASE("Can't Stop's set-up keeps the goal within reach, and gives head starts") {
  ScreenDriver game(Game::cantstop);
  game.model.preferences.goal = 5;
  game.type("\n");
  game.press(key::down);
  game.press(key::right);
  game.type("\n\n");
  game.press(key::right);
  game.click("Start the game");
  CHECK(to_string(game.table().position()) ==
        "1,1,2,2,3,3,3,2,2,1,1/0,0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0 turn=1 goal=4");
}

TEST_CASE("Q asks first, and only Y confirms") {
  ScreenDriver game(Game::slide5, "start");
  game.type("q\n");
  CHECK_FALSE(game.effect<Quit>());
  game.type("QY");
  CHECK(game.effect<Quit>());
}

TEST_CASE("the rules scroll over any screen, and H lists the keys of that screen") {
  ScreenDriver game(Game::cantstop, "start");
  game.press(key::escape);
  game.type("R");
  CHECK_SHOWS(game, "How to play Can't Stop");
  game.press(key::end);
  CHECK_SHOWS(game, "Forced:");
  game.press(key::escape, 2);
  game.type("?");
  CHECK_SHOWS(game, "X          Resign, and leave the game");
}

TEST_CASE("a setting is saved, and replaces a flag") {
  ScreenDriver game(Game::slide5);
  game.model.theme_flag = Theme::light;
  game.click("Settings");
  game.click("Coach");
  game.click("Coach");
  CHECK(game.effect<SavePreferences>()->preferences.coach);
  CHECK(game.effect<SavePreferences>()->preferences.theme == Theme::automatic);
  game.click("Theme");
  game.press(key::right);
  CHECK(game.model.theme() == Theme::high_contrast);
}

TEST_CASE("an unfinished game is the title's first choice, and past games are listed") {
  const SavedGame saved{"/games/a", "2031-03-13 10:00", "Ada, Bo", "Unfinished"};
  ScreenDriver game(Game::slide5);
  game.send(UnfinishedGameFound{saved});
  game.type("\n");
  CHECK(game.effect<OpenGame>()->path == saved.path);

  game.click("Past games");
  REQUIRE(game.effect<ListGames>());
  std::vector<SavedGame> games(10'000, saved);
  games.back() = {"/games/z", "2030-01-01 09:00", "Cy, Di", "Di wins", true};
  game.send(GamesListed{games});
  game.press(key::end);
  CHECK_SHOWS(game, "Di wins");
  game.type("\n\n");
  CHECK(game.effect<OpenGame>()->path == "/games/z");
  CHECK(game.effect<OpenGame>()->opening == Opening::replay);
}

TEST_CASE("a copy is saved where the player types") {
  ScreenDriver game(Game::slide5, "start then 3");
  game.press(key::escape);
  game.click("Save a copy");
  game.press(key::backspace, 40);
  game.type("Quiz R.txt\n");
  CHECK(game.effect<SaveCopy>()->path == "Quiz R.txt");
  CHECK(game.effect<SaveCopy>()->record == game.record());
}

TEST_CASE("a failed save is one warning that names the cause, and play goes on") {
  ScreenDriver game(Game::slide5, "start");
  game.send(SavingChanged{"cannot write /" + std::string(200, 'a') + ": No space left on device"});
  game.type("\n");
  CHECK(game.actions() == "3");
  CHECK_SHOWS(game, "Game not saved");
  CHECK_SHOWS(game, "No space left on device");
  game.send(SavingChanged{});
  CHECK_FALSE(game.shows("not saved"));
}

TEST_CASE("a window that is too small says the size, and no key changes the game") {
  ScreenDriver game(Game::slide5, "start then 3");
  const std::string before = game.screen();
  game.send(Resize{{40, 10}});
  CHECK_SHOWS(game, "need 80x24");
  game.type("u\nqn");
  game.send(Resize{{80, 24}});
  CHECK(game.screen() == before);
  game.send(Resize{{1, 1}});
  game.type("qy");
  CHECK(game.effect<Quit>());
}

TEST_CASE("a notice must be closed, and a remark goes with the next key") {
  ScreenDriver game(Game::slide5, "start");
  game.send(Notice{"About this game", "It was cut off."});
  CHECK_SHOWS(game, "It was cut off.");
  game.type("\n");
  game.send(Remark{"Settings not saved"});
  CHECK_SHOWS(game, "Settings not saved");
  game.type("\n");
  CHECK_FALSE(game.shows("not saved"));
  CHECK(game.actions() == "3");
}

TEST_CASE("a set-up that was cancelled leaves nothing behind") {
  ScreenDriver game(Game::cantstop);
  game.click("New game");
  game.press(key::up);
  game.press(key::right);
  CHECK_SHOWS(game, "our own, typed in");
  game.press(key::escape);
  game.click("New game");
  CHECK_SHOWS(game, "on the screen");
}

TEST_CASE("New game at a table starts from those who sit there") {
  ScreenDriver game(Game::cantstop, "start players=3 goal=4", "Ada,Bo,cpu:easy");
  const Record before = game.record();
  game.press(key::escape);
  game.click("New game");
  game.click("Start the game");
  CHECK(game.record().seats == before.seats);
  CHECK(game.record().history == before.history);
}

}  // namespace slidestop::controller

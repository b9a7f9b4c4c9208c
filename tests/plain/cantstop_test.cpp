#include "plain_driver.hpp"
#include "support/seat_names.hpp"

namespace slidestop::plain {
namespace {

app::Launch at_table(std::string_view position = "start", std::string_view players = "Ada,Bob") {
  return with_real_dice(at_board(Game::cantstop, position, players));
}

std::vector<std::string> seated_by(std::string_view answers) {
  PlainDriver driver(at_title(Game::cantstop), starts_game);
  check_contains(driver.type(answers), "roll or stop?");
  return names_of(driver.record().seats);
}

}  // namespace

TEST_CASE("Can't Stop asks for names until an empty line, and then to roll") {
  PlainDriver driver({.game = Game::cantstop, .line_by_line = true, .seed = 1}, starts_game);
  const std::string output = driver.type("Ada|ADA|\x1b[2J|小明|cpu:easy||");
  check_contains(output, "ADA is playing already");
  check_contains(output, "has a control character");
  check_contains(output, "\nAda           .   .");
  check_contains(output, "\n小明          .   .");
  CHECK(names_of(driver.record().seats) == std::vector<std::string>{"Ada", "小明", "Easy"});
  CHECK(driver.actions() == to_string(nth_roll_of(1, 0)));
}

TEST_CASE("names may come on one line, be left out, or be single letters") {
  using Names = std::vector<std::string>;
  CHECK(seated_by("A, B") == Names{"A", "B"});
  CHECK(seated_by("") == Names{"Red", "Yellow"});
  CHECK(seated_by("Q|R|stats|H|L") == Names{"Q", "R", "H", "L"});
}

TEST_CASE("the words work in place of a name") {
  check_contains(PlainDriver(at_title(Game::cantstop), starts_game).type("menu"), "Play a rival");
  check_contains(PlainDriver(at_title(Game::cantstop), starts_game).type("learn|1|menu"),
                 "Play a rival");
}

TEST_CASE("a pairing is chosen by its number or its columns") {
  PlainDriver driver(at_table());
  const std::string output = driver.type("|1536|2|1 5 3 6|9 6|roll|77|6666||S");
  check_contains(output, "\n2: climb 6 and 9.");
  check_contains(output, "Towers: column 6 on 2 of 11, column 9 on 2 of 9. 1 tower left.");
  check_contains(output, "Dice are four digits from 1 to 6, not '77'.");
  CHECK(driver.actions() == "roll:1536 6+9 roll:1536 6+9 roll:6666 12+12 stop");
}

TEST_CASE("what cannot be played is shown with its reason, and refused") {
  PlainDriver driver(at_table("start towers=2:1,6:1,7:1 dice=1536"));
  check_contains(driver.initial_output,
                 "With the dice 1 5 3 6 you can:\n1: climb 6 (no tower for 9).");
  check_contains(driver.initial_output, "You cannot play 4 and 11: no tower is free.");
  check_contains(driver.type("4+11"), "You cannot play 4 and 11");
  check_contains(driver.type("stop"), "The dice must be paired first");
  check_contains(driver.type("9"), "'9' is not in the list");
  CHECK(driver.actions().empty());
}

TEST_CASE("the risk comes before a roll and with each pairing, unless it is turned off") {
  PlainDriver driver(at_table("start towers=6:1,7:1,8:1"));
  check_contains(driver.initial_output, "8%: 104 rolls in 1296.");
  check_contains(driver.type("3344"), "1: climb 6 and 8. Then the risk of a bust is 8%.");
  check_omits(driver.type("o|1"), "bust");
  check_contains(driver.type("1111"), "went bust and lost 5 steps. No tower is free for column 2.");
}

TEST_CASE("resigning, and stopping before a roll, ask first") {
  PlainDriver driver(at_table());
  check_contains(driver.type("s|n|x||stop|y|resign|yes|X|Y"), "Nobody wins.");
  CHECK(driver.actions() == "stop resign resign");
}

TEST_CASE("yes and no may be typed in the player's language, whole or by their first letter") {
  const auto actions_after = [](const char* language, const std::string& answer) {
    app::Launch launch = at_table();
    launch.language = language;
    PlainDriver driver(launch);
    driver.type("resign|" + answer);
    return driver.actions();
  };
  for (const char* const yes : {"ja", "J", "y"}) CHECK(actions_after("de", yes) == "resign");
  CHECK(actions_after("fr", "o") == "resign");
  CHECK(actions_after("ru", "д") == "resign");
  // On a Russian keyboard, the first of these is on the Y key.
  for (const char* const no : {"н", "нет"}) CHECK(actions_after("ru", no).empty());
}

TEST_CASE("the forced variant says why a player cannot stop") {
  PlainDriver driver(
      at_table("0,0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,1,0,0,0,0,0 towers=7:1 variant=forced"));
  check_contains(driver.initial_output, "You cannot stop: your tower in column 7");
  check_contains(driver.type("s"), "forbids stopping");
  CHECK(driver.actions().empty());
}

TEST_CASE("the pairing that wins says so, and solo counts the turns") {
  const std::string output =
      PlainDriver(at_table("3,5,6,0,0,0,0,0,0,0,0", "Ada")).type("b|2222|4+4|s");
  check_contains(output, "Ada has won it.\nColumn 4 has 7 squares. Ada is on 6.");
  check_contains(output, "1: climb 4 (wins the game).\n");
  check_contains(output, "Ada wins in 1 turn!");
}

TEST_CASE("rolling a won game on asks first, but asks nothing of a script") {
  const app::Launch won = at_board(Game::cantstop, "3,5,0,0,0,0,0,0,0,0,0 towers=4:7", "Ada");
  PlainDriver person(won, at_keyboard);
  check_contains(person.type("|1||n"), "Type Y or N:");
  CHECK(person.actions().empty());

  PlainDriver script(won);
  script.type("|1");
  CHECK(script.record().history.size() == 2);
}

TEST_CASE("dice cannot be typed in an ordinary game") {
  PlainDriver driver(at_board(Game::cantstop, "start towers=6:1,7:1,8:1"));
  driver.type("6666|roll:6666|bust");
  CHECK(driver.actions().empty());
}

TEST_CASE("at a real table a person rolls for the computer") {
  PlainDriver driver(at_table("start", "cpu:hard,Bob"));
  check_contains(driver.initial_output, "Roll four dice for Hard");
  driver.type("b|x|1111");
  CHECK(driver.actions().starts_with("roll:1111 2+2"));
}

TEST_CASE("undo is free back to the roll, and past it asks and marks practice") {
  PlainDriver driver(at_board(Game::cantstop, "start players=1", "Ada"));
  CHECK(count_of(driver.type("|1|u|u|n"), "practice game") == 1);
  const Record rolled = driver.record();
  CHECK(rolled.history.size() == 1);
  CHECK_FALSE(rolled.practice);
  driver.type("u|y|");
  CHECK(driver.record().history == rolled.history);
  CHECK(driver.record().practice);
}

TEST_CASE("a chosen seed does not take away the question before undoing a roll") {
  app::Launch launch = at_board(Game::cantstop, "start players=1", "Ada");
  launch.opened->practice = true;
  PlainDriver driver(launch);
  driver.type("|1|u|u|n");
  CHECK(driver.record().history.size() == 1);
  driver.type("u|y||u");
  CHECK(driver.record().history.size() == 0);
}

TEST_CASE("computers play a whole game aloud") {
  const PlainDriver driver(at_board(Game::cantstop, "start", "cpu:hard,cpu:hard"));
  check_contains(driver.initial_output, "Hard 2 rolled ");
  check_contains(driver.initial_output, session::outcome_of(driver.record()).english() + "!\n");
}

}  // namespace slidestop::plain

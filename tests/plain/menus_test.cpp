// Everything but a game in progress: menus, lessons, puzzles, reviews and the analysis board.

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "plain_driver.hpp"
#include "rules/start.hpp"
#include "support/seat_names.hpp"

namespace slidestop::plain {
namespace {

/// What a person types for an action that is written in the notation.
std::string answer_for(std::string_view action) {
  return action.starts_with("roll") ? "" : std::string(action);
}

}  // namespace

TEST_CASE("the game chooser leads to either game, by number or by name") {
  PlainDriver driver({.line_by_line = true});
  check_contains(driver.initial_output,
                 "Which game shall we play?\n  1: Slide-5\n  2: Can't Stop\n");
  check_contains(driver.type("9"), "'9' is not one of the answers");
  check_contains(driver.type("2"), "Roll, climb");
  check_contains(driver.type("back|slide-5"), "Push, slide");
}

TEST_CASE("set-up seats people and computers, and says only what has changed") {
  PlainDriver driver(at_title(Game::cantstop));
  driver.type("new|players|3|player 1|a person");
  check_contains(driver.type("cpu:me"), "cpu:");
  driver.type("Zoë|player 3|a computer|fox");
  const std::string output = driver.type("columns to win|2");
  check_contains(output, ": Columns to win: 4\nChoose");
  driver.type("");
  CHECK(names_of(driver.record().seats) == std::vector<std::string>{"Zoë", "Mouse", "Fox"});
  CHECK(options_of(driver.record().history.start()).at("goal") == "4");
}

TEST_CASE("a setting with two options is switched, and is saved") {
  PlainDriver driver(at_title(Game::slide5));
  const std::string output = driver.type("settings|coach");
  CHECK(count_of(output, "Coach: on") == 1);
  CHECK(driver.app.preferences().profile().coach.value_or(driver.services.settings.coach));
}

TEST_CASE("the ladder tells of each rival, and Enter plays the next") {
  PlainDriver driver(at_title(Game::slide5));
  const std::string output = driver.type("rivals");
  check_contains(output, "1: Mouse, 0 stars of 3.");
  check_contains(output, "10: Owl, not met yet");
  check_contains(driver.type("h"), "Still to earn: Win a game.");
  check_contains(driver.type(""), "Mouse says: ");
}

TEST_CASE("every lesson of both games can be done") {
  for (const Game game : {Game::slide5, Game::cantstop}) {
    PlainDriver driver(at_title(game));
    const auto& lessons = driver.app.game_module().tutor.lessons();
    for (const session::Lesson& lesson : lessons) {
      std::string output = driver.type("learn|" + lesson.title.english());
      while (!driver.board().session().is_over()) {
        const int done = driver.record().history.size();
        const auto right = words(lesson.steps.at(done).actions);
        output += driver.type(right.empty() ? "1" : answer_for(right.front()));
        REQUIRE_MESSAGE(driver.record().history.size() > done, output);
      }
      for (const session::LessonStep& step : lesson.steps)
        check_contains(output, step.says.english());
      check_contains(output, lesson.ending.english());
    }
    CHECK(driver.app.library().done().undated().size() == lessons.size());
    check_contains(driver.type(""), "Play a fair game");
    check_contains(driver.type("learn"),
                   fmt::format("The rules:\n  1: {} (done)\n", lessons[0].title.english()));
  }
}

TEST_CASE("a puzzle gives a hint and then the answer, and goes on to the next") {
  for (const Game game : {Game::slide5, Game::cantstop}) {
    PlainDriver driver(at_title(game));
    check_contains(driver.type("puzzle|"), "Puzzle 1 of");
    check_contains(driver.type("t"), "Here is a hint.");
    check_contains(driver.type("t"), "Tip: ");
    const Action answer = driver.board().session().advice().marked.value();
    check_contains(driver.type(answer_for(to_string(answer))), "Right!");
    check_contains(driver.type(""), "Puzzle 2 of");
  }
}

TEST_CASE("at a keyboard the end of a game leads on, and the board's words still work") {
  PlainDriver driver(without_picture(at_board(Game::slide5)), at_keyboard);
  const std::string output = driver.type("1|2|1|2|1|2|1|2|1");
  CHECK(count_of(output, "Ada wins!") == 1);
  check_contains(output, "First win");
  check_contains(driver.type("rematch"), "It is Bob's turn.");
  check_contains(driver.type("1|2|1|2|1|2|1|2|1"), "The score: Bob 1, Ada 1.");
  check_contains(driver.type("undo"), "practice game");
  check_contains(driver.type("games"), "Bob wins");
}

TEST_CASE("a review has the mistakes first, with names, and each can be tried again") {
  PlainDriver driver(without_picture(at_board(Game::slide5, set_up_on_four)), at_keyboard);
  const std::string output = driver.type("3|2|review");
  check_contains(output, "\nMove 1. Ada chose slot 3. That was a big mistake!");
  CHECK(output.find("Move 1.") < output.find("How everyone played"));
  check_contains(driver.type("s"), "Move 1 of 2. Ada chose slot 3.");
  check_contains(driver.type("3"), "The moves are 1 to 2.");
  check_contains(driver.type("answer"), "Slot 1");
  check_contains(driver.type("try|1"), "That is the best choice.");
  check_contains(driver.type("|end"), "That is the end. Bob wins!");
}

TEST_CASE("before the first move, review and rematch are about the last game") {
  check_contains(PlainDriver(at_title(Game::slide5), starts_game).type("rematch"),
                 "no finished game");
  const Record last = test::record_of(Game::slide5, fmt::format("{} then 3 2", set_up_on_four));
  PlainDriver driver(at_title(Game::slide5), starts_game, {last});
  check_contains(driver.type("review"), "Move 1. Ada chose slot 3.");
  driver.type("rematch|3");
  CHECK(names_of(driver.record().seats) == std::vector<std::string>{"Ben", "Ada"});
  check_contains(driver.type("rematch"), "not over");
  CHECK(driver.record().history.size() == 1);
}

TEST_CASE("a profile is renamed and removed, and its games stay") {
  app::Launch launch = at_title(Game::slide5);
  launch.household = test::household_of({"Ada", "Ben"});
  PlainDriver driver(launch, starts_game,
                     {test::record_of(Game::slide5, fmt::format("{} 1", both_on_four))});
  check_contains(driver.initial_output, "those of Ada.");
  check_contains(driver.type("profile|my profile|name|ben"), "Someone here is called Ben already.");
  check_contains(driver.type("Ida|stats"), "Ida: Played 1, Won 1");
  driver.type("profile|my profile|remove this profile|y");
  CHECK(driver.app.preferences().household().members().size() == 1);
  CHECK(driver.app.preferences().profile().name == "Ben");
  check_contains(driver.type("games"), "Ida wins");
}

TEST_CASE("the flags say whose progress it is") {
  app::Launch launch = at_title(Game::slide5);
  launch.profile = "Bob";
  launch.household = test::household_of({"Ada", "Bob", "Cy"});
  CHECK(PlainDriver(launch, {.begins_game = true, .seats_profile = true}).record().seats[0].name ==
        "Bob");
  launch.profile.clear();
  launch.opened = test::record_of(Game::slide5, "start", "Cy,cpu:mouse");
  CHECK(PlainDriver(launch).app.preferences().profile().name == "Cy");
}

TEST_CASE("the one go at the day's dice waits for whoever leaves before rolling") {
  PlainDriver driver(at_title(Game::cantstop));
  check_contains(driver.type("daily|today's solo game"), "Gold takes ");
  driver.type("|menu|continue");
  CHECK(driver.record().daily == driver.services.date);
  CHECK_FALSE(driver.record().practice);
  driver.type("daily|today's solo game|");
  CHECK(driver.record().practice);
}

TEST_CASE("a chart is drawn, or told") {
  std::vector<Record> games;
  for (const char* ending : {" 3 2", " 3 2", " 1", " 1"}) {
    games.push_back(test::record_of(Game::slide5, std::string(both_on_four) + ending));
    games.back().id = games.size();
  }
  app::Launch launch = at_title(Game::slide5);
  launch.profile = "Ada";
  check_contains(PlainDriver(launch, {}, games).type("stats"), "It has been going up.");
  launch.no_picture = false;
  check_contains(PlainDriver(launch, {}, games).type("stats"),
                 "  |  ##\n  |  ##\n  |  ##\n  |  ##\n  |####\n");
}

TEST_CASE("a copy of the game can be saved, and a place that will not do is told") {
  PlainDriver driver(at_board(Game::slide5, "start then 3"));
  check_contains(driver.type("more|save a copy|/nowhere"), "No such file or directory.");
  check_contains(driver.type("~/mine.txt"), "The copy is in ~/mine.txt");
}

TEST_CASE("a win that takes several moves is given as a line") {
  PlainDriver driver(without_picture(at_board(Game::slide5, "...../x...o/xo..o/oxx.x/xo..o x")));
  check_contains(driver.type("analyse"), "Ada can win in 2 moves. The line: ");
}

TEST_CASE("the analysis board gives values and the winning line, and takes a typed game") {
  PlainDriver driver(without_picture(at_board(Game::slide5, both_on_four)));
  const std::string output = driver.type("analyse");
  check_contains(output, "  Slot 1: wins at once.");
  check_contains(output, "Ada can win now, with slot 1.");
  check_omits(output, "move, and a trap");
  check_contains(driver.type("5 11"), "'11' is not a slot");
  check_contains(driver.type("3 2|u|position"), "xxxx./oooo./x..../...../..... o\n");
  check_contains(driver.type("edit|xxxx/oooo x"), "lane");
  driver.type("back|start then 3 4 3 4 3 4 3 4");
  CHECK(driver.record().history.size() == 8);
  driver.type("play|player 2|a computer|easy||3");
  CHECK(driver.services.games.back().practice);
  CHECK(driver.services.games.back().is_finished());
}

TEST_CASE("on the analysis board the dice are chosen, rolled, or only called a bust") {
  PlainDriver driver(at_title(Game::cantstop));
  check_contains(driver.type("analyse|bust"), "No roll can bust here.");
  check_contains(driver.type("1256"), "  Climbing 6 and 8: about ");
  check_contains(driver.type("start towers=2:1,3:1,4:1,5:1"), "tower");
  driver.type("6+8 6666|bust||");
  const auto& actions = driver.record().history.actions();
  REQUIRE(actions.size() == 6);
  CHECK(to_string(actions[3]) == "12+12");
  CHECK(driver.record().history.positions()[5] == *parse_position(Game::cantstop, "start turn=2"));
}

TEST_CASE("whatever is typed, wherever, there is an answer that is safe to print") {
  const auto answers = split(
      "||1|1|2|2|3|4|5|7|s|y|n|b|h|u|t|x|back|back|menu|new|learn|puzzle|daily|games|stats|rivals|"
      "profile|more|rematch|edit|play|lane 2|bust|1536|Zoë|\x1b[2J|{name}|-1|99999999999999999999",
      '|');
  Random random(5);
  for (const Game game : all_games) {
    PlainDriver driver(at_title(game), at_keyboard);
    for (int count = 0; count < 200 && !driver.conversation.is_done(); ++count) {
      const std::string output =
          driver.type(answers[random.below(static_cast<int>(answers.size()))]);
      REQUIRE_FALSE(output.empty());
      for (const std::string_view line : split(output, '\n')) CHECK(printable(line) == line);
    }
  }
}

}  // namespace slidestop::plain

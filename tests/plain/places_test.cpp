// All that is not a game in progress: menus, lessons, puzzles, reviews and the analysis board.

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "plain/chat.hpp"
#include "rules/start.hpp"

namespace slidestop::plain {
namespace {

/// What a person types for an action that is written in the notation.
std::string answer_for(std::string_view action) {
  return action.starts_with("roll") ? "" : std::string(action);
}

}  // namespace

TEST_CASE("the front door leads to either game, by number or by name") {
  Chat chat({.line_by_line = true});
  check_says(chat.opening, "Which game shall we play?\n  1: Slide-5\n  2: Can't Stop\n");
  check_says(chat.type("9"), "'9' is not one of the answers");
  check_says(chat.type("2"), "Roll, climb");
  check_says(chat.type("back|slide-5"), "Push, slide");
}

TEST_CASE("set-up seats people and computers, and says only what has changed") {
  Chat chat(at_title(Game::cantstop));
  chat.type("new|players|3|player 1|a person");
  check_says(chat.type("cpu:me"), "cpu:");
  chat.type("Zoë|player 3|a computer|fox");
  const std::string said = chat.type("columns to win");
  check_says(said, ": Columns to win: 4\nChoose");
  chat.type("");
  CHECK(names_of(chat.record().seats) == std::vector<std::string>{"Zoë", "Mouse", "Fox"});
  CHECK(options_of(chat.record().history.start()).at("goal") == "4");
}

TEST_CASE("a setting with two options is switched, and is saved") {
  Chat chat(at_title(Game::slide5));
  const std::string said = chat.type("settings|coach");
  CHECK(times(said, "Coach: on") == 1);
  CHECK(chat.app.preferences().profile().coach.value_or(chat.services.settings.coach));
}

TEST_CASE("the ladder tells of each rival, and Enter plays the next") {
  Chat chat(at_title(Game::slide5));
  const std::string said = chat.type("rivals");
  check_says(said, "1: Mouse, 0 stars of 3.");
  check_says(said, "10: Owl, not met yet");
  check_says(chat.type("h"), "Still to earn: Win a game.");
  check_says(chat.type(""), "Mouse says: ");
}

TEST_CASE("every lesson of both games can be done") {
  for (const Game game : all_games) {
    Chat chat(at_title(game));
    const auto& lessons = chat.app.game_module().tutor.lessons();
    for (const session::Lesson& lesson : lessons) {
      std::string said = chat.type("learn|" + lesson.title.english());
      while (!chat.board().session().is_over()) {
        const int done = chat.record().history.size();
        const auto right = words(lesson.steps.at(done).actions);
        said += chat.type(right.empty() ? "1" : answer_for(right.front()));
        REQUIRE_MESSAGE(chat.record().history.size() > done, said);
      }
      for (const session::LessonStep& step : lesson.steps) check_says(said, step.says.english());
      check_says(said, lesson.ending.english());
    }
    CHECK(chat.app.library().done().size() > lessons.size());
    check_says(chat.type(""), "Play a fair game");
    check_says(chat.type("learn"),
               fmt::format("The rules:\n  1: {} (done)\n", lessons[0].title.english()));
  }
}

TEST_CASE("a puzzle gives a hint and then the answer, and goes on to the next") {
  for (const Game game : all_games) {
    Chat chat(at_title(game));
    check_says(chat.type("puzzle|"), "Puzzle 1 of");
    check_says(chat.type("t"), "Here is a hint.");
    check_says(chat.type("t"), "Tip: ");
    const Action answer = chat.board().session().advice().marked.value();
    check_says(chat.type(answer_for(to_string(answer))), "Right!");
    check_says(chat.type(""), "Puzzle 2 of");
  }
}

TEST_CASE("at a keyboard the end of a game leads on, and the board's words still work") {
  Chat chat(heard(at_board(Game::slide5)), at_keyboard);
  const std::string said = chat.type("1|2|1|2|1|2|1|2|1");
  CHECK(times(said, "Ada wins!") == 1);
  check_says(said, "First win");
  check_says(chat.type("rematch"), "It is Bob's turn.");
  check_says(chat.type("1|2|1|2|1|2|1|2|1"), "The score: Bob 1, Ada 1.");
  check_says(chat.type("undo"), "practice game");
  check_says(chat.type("games"), "Bob wins");
}

TEST_CASE("a review has the slips first, with names, and each can be tried again") {
  Chat chat(heard(at_board(Game::slide5, set_up_on_four)), at_keyboard);
  const std::string said = chat.type("3|2|review");
  check_says(said, "\nStep 1. Ada chose slot 3. That was a big mistake!");
  CHECK(said.find("Step 1.") < said.find("How everyone played"));
  check_says(chat.type("s"), "Step 1 of 2. Ada chose slot 3.");
  check_says(chat.type("3"), "The steps are 1 to 2.");
  check_says(chat.type("answer"), "Slot 1");
  check_says(chat.type("try|1"), "That is the best choice.");
  check_says(chat.type("|end"), "That is the end. Bob wins!");
}

TEST_CASE("before the first move, review and rematch are about the last game") {
  check_says(Chat(at_title(Game::slide5), beginning).type("rematch"), "no finished game");
  const Record last = test::record_of(Game::slide5, fmt::format("{} then 3 2", set_up_on_four));
  Chat chat(at_title(Game::slide5), beginning, {last});
  check_says(chat.type("review"), "Step 1. Ada chose slot 3.");
  chat.type("rematch|3");
  CHECK(names_of(chat.record().seats) == std::vector<std::string>{"Ben", "Ada"});
  check_says(chat.type("rematch"), "not over");
  CHECK(chat.record().history.size() == 1);
}

TEST_CASE("a profile is renamed and removed, and its games stay") {
  app::Launch launch = at_title(Game::slide5);
  launch.has_profiles = false;
  Chat chat(launch, beginning, {test::record_of(Game::slide5, fmt::format("{} 1", both_on_four))});
  check_says(chat.opening, "those of Ada.");
  check_says(chat.type("profile|my profile|name|ben"), "Another player has games");
  check_says(chat.type("Ida|stats"), "Ida: Played 1, Won 1");
  chat.type("profile|my profile|remove this profile|y");
  CHECK(chat.app.preferences().household().members().size() == 1);
  CHECK(chat.app.preferences().profile().name == "Ben");
  check_says(chat.type("games"), "Ada wins");
}

TEST_CASE("the flags say whose progress it is") {
  app::Launch launch = at_title(Game::slide5);
  launch.profile = "Bob";
  launch.household.profiles = {{"Ada"}, {"Bob"}, {"Cy"}};
  CHECK(Chat(launch, {.begins_game = true, .seats_profile = true}).record().seats[0].name == "Bob");
  launch.profile.clear();
  launch.opened = test::record_of(Game::slide5, "start", "Cy,cpu:mouse");
  CHECK(Chat(launch).app.preferences().profile().name == "Cy");
}

TEST_CASE("the one go at the day's dice waits for whoever leaves before rolling") {
  Chat chat(at_title(Game::cantstop));
  check_says(chat.type("daily|today's solo game"), "Par is ");
  chat.type("|menu|continue");
  CHECK(chat.record().daily == chat.services.date);
  CHECK_FALSE(chat.record().practice);
  chat.type("daily|today's solo game|");
  CHECK(chat.record().practice);
}

TEST_CASE("a chart is drawn, or told") {
  std::vector<Record> games;
  for (const char* ending : {" 3 2", " 3 2", " 1", " 1"}) {
    games.push_back(test::record_of(Game::slide5, std::string(both_on_four) + ending));
    games.back().id = games.size();
  }
  app::Launch launch = at_title(Game::slide5);
  launch.profile = "Ada";
  check_says(Chat(launch, {}, games).type("stats"), "It has been going up.");
  launch.no_picture = false;
  check_says(Chat(launch, {}, games).type("stats"),
             "  |   #\n  |  ##\n  |  ##\n  |  ##\n  |####\n");
}

TEST_CASE("a copy of the game can be saved, and a place that will not do is told") {
  Chat chat(at_board(Game::slide5, "start then 3"));
  check_says(chat.type("more|save a copy|/nowhere"), "No such file or directory.");
  check_says(chat.type("~/mine.txt"), "The copy is in ~/mine.txt");
}

TEST_CASE("a win that takes several moves is given as a line") {
  Chat chat(heard(at_board(Game::slide5, "...../x...o/xo..o/oxx.x/xo..o x")));
  check_says(chat.type("analyse"), "Ada can win in 2 moves. The line: ");
}

TEST_CASE("the analysis board gives values and the winning line, and takes a typed game") {
  Chat chat(heard(at_board(Game::slide5, both_on_four)));
  const std::string said = chat.type("analyse");
  check_says(said, "  Slot 1: wins at once.");
  check_says(said, "Ada can win now, with slot 1.");
  check_omits(said, "move, and a trap");
  check_says(chat.type("5 11"), "'11' is not a slot");
  check_says(chat.type("3 2|u|position"), "xxxx./oooo./x..../...../..... o\n");
  check_says(chat.type("edit|xxxx/oooo x"), "lane");
  chat.type("back|start then 3 4 3 4 3 4 3 4");
  CHECK(chat.record().history.size() == 8);
  chat.type("play|player 2|a computer|easy||3");
  CHECK(chat.services.games.back().practice);
  CHECK(chat.services.games.back().is_finished());
}

TEST_CASE("on the analysis board the dice are chosen, rolled, or only called a bust") {
  Chat chat(at_title(Game::cantstop));
  check_says(chat.type("analyse|bust"), "No roll can bust here.");
  check_says(chat.type("1256"), "  Climbing 6 and 8: about ");
  check_says(chat.type("start towers=2:1,3:1,4:1,5:1"), "tower");
  chat.type("6+8 6666|bust||");
  const auto& actions = chat.record().history.actions();
  REQUIRE(actions.size() == 6);
  CHECK(to_string(actions[3]) == "12+12");
  CHECK(chat.record().history.positions()[5] == *parse_position(Game::cantstop, "start turn=2"));
}

TEST_CASE("whatever is typed, wherever, there is an answer that is safe to print") {
  const auto answers = split(
      "||1|1|2|2|3|4|5|7|s|y|n|b|h|u|t|x|back|back|menu|new|learn|puzzle|daily|games|stats|rivals|"
      "profile|more|rematch|edit|play|lane 2|bust|1536|Zoë|\x1b[2J|{name}|-1|99999999999999999999",
      '|');
  Random random(5);
  for (const Game game : all_games) {
    Chat chat(at_title(game), at_keyboard);
    for (int count = 0; count < 200 && !chat.conversation.is_done(); ++count) {
      const std::string said = chat.type(answers[random.below(static_cast<int>(answers.size()))]);
      REQUIRE_FALSE(said.empty());
      for (const std::string_view line : split(said, '\n')) CHECK(printable(line) == line);
    }
  }
}

}  // namespace slidestop::plain

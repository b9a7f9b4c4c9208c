// Two apps on one fake network, with no sockets.

#include <fmt/format.h>

#include "app/core/page.hpp"
#include "app/menus/navigation.hpp"
#include "support/app_driver.hpp"
#include "support/fake_server.hpp"
#include "support/seat_names.hpp"

namespace slidestop::app {
namespace {

struct TwoMachines {
  TwoMachines() { ben.services.fake_network.server = ada.services.fake_network.server; }

  void exchange_messages() {
    for (int round = 0; round < 3; ++round) {
      for (test::AppDriver* const driver : {&ada, &ben}) driver->run([](App&) {});
    }
  }

  std::string host() {
    ada.shortcut("host");
    ada.choose("Start");
    return ada.row("Code").value.english();
  }

  void start_network_game() {
    const std::string code = host();
    ben.shortcut("join");
    ben.choose("Type a code");
    ben.submit(code);
    exchange_messages();
  }

  void move(test::AppDriver& driver, std::string_view slot) {
    driver.run([&](App&) {
      driver.board().command({session::Command::Verb::choose, *parse_action(Game::slide5, slot)});
    });
    exchange_messages();
  }

  test::AppDriver ada{{.game = Game::slide5, .profile = "Ada"}};
  test::AppDriver ben{{.game = Game::cantstop, .profile = "Ben"}};
};

}  // namespace

TEST_CASE_FIXTURE(TwoMachines, "a guest picks a table from the list, and the host lets them in") {
  host();
  ben.shortcut("join");
  ben.run([&](App& app) { ben.top<MenuLayer>().choose(app, 0); });
  exchange_messages();
  CHECK(ada.services.fake_network.bells == 1);
  ada.run([&](App& app) { ada.top<MenuLayer>().choose(app, ada.top<MenuLayer>().cursor()); });
  exchange_messages();
  CHECK(ben.app.game() == Game::slide5);
  CHECK(names_of(ben.record().seats) == std::vector<std::string>{"Ada", "Ben"});
}

TEST_CASE_FIXTURE(TwoMachines, "a question is about one visitor, and never shows what they typed") {
  host();
  test::AppDriver stranger{{.game = Game::slide5, .profile = "Rudeword"}};
  stranger.services.fake_network.server = ada.services.fake_network.server;
  const auto press_enter = [&](test::AppDriver& driver) {
    driver.run(
        [&](App& app) { driver.top<MenuLayer>().choose(app, driver.top<MenuLayer>().cursor()); });
    exchange_messages();
  };
  const auto shown = [](test::AppDriver& driver) {
    const Menu& menu = driver.top<MenuLayer>().menu();
    Phrase all = menu.title + menu.text;
    for (const Row& row : menu.rows) all += row.label + row.value + row.help;
    return all.english();
  };
  for (test::AppDriver* const driver : {&stranger, &ben}) {
    driver->shortcut("join");
    CHECK(shown(*driver).find("Ada") == std::string::npos);
    press_enter(*driver);
  }
  const std::string number =
      fmt::to_string(stranger.services.fake_network.client()->knock_number());
  CHECK(shown(stranger).find(number) != std::string::npos);
  CHECK(shown(ada).find(number + " would like to play") != std::string::npos);
  CHECK(shown(ada).find("Rudeword") == std::string::npos);
  stranger.run([](App& app) { app.return_to_title(); });
  exchange_messages();
  press_enter(ada);
  CHECK(ben.services.fake_network.client()->state() == net::Client::State::awaiting_approval);
  press_enter(ada);
  CHECK(names_of(ada.record().seats) == std::vector<std::string>{"Ada", "Ben"});
}

TEST_CASE_FIXTURE(TwoMachines,
                  "both machines show the animals that were picked, in a rematch too") {
  for (const auto& [driver, animal] : {std::pair{&ada, "dragon"}, {&ben, "chick"}}) {
    driver->run([picked = animal](App& app) {
      app.preferences().change_profile(app.preferences().profile(),
                                       [picked](session::Profile& own) { own.portrait = picked; });
    });
  }
  const auto check_portraits = [&](const std::vector<std::string>& expected) {
    for (test::AppDriver* const driver : {&ada, &ben})
      CHECK(portraits_of(driver->app, driver->record().seats) == expected);
  };
  start_network_game();
  check_portraits({"dragon", "chick"});

  ada.run(
      [&](App&) { ada.board().command({.verb = session::Command::Verb::resign, .sure = true}); });
  exchange_messages();
  for (test::AppDriver* const driver : {&ada, &ben}) driver->shortcut("rematch");
  exchange_messages();
  check_portraits({"chick", "dragon"});
}

TEST_CASE_FIXTURE(TwoMachines, "a host who removes a guest waits for another") {
  start_network_game();
  ada.shortcut("people");
  ada.choose("Player 2");
  ada.choose("Yes, remove them");
  exchange_messages();
  CHECK(ada.row("Player 2").value.english() == "a free seat");
  CHECK_FALSE(ben.app.layers().top().failure().empty());
}

TEST_CASE("two people of one name see the same names, and each game counts for its own person") {
  test::AppDriver first{{.game = Game::slide5, .profile = "Sam"}};
  test::AppDriver second{{.game = Game::slide5, .profile = "Sam"}};
  second.services.fake_network.server = first.services.fake_network.server;
  first.shortcut("host");
  first.choose("Start");
  second.shortcut("join");
  second.choose("Type a code");
  second.submit(first.row("Code").value.english());
  first.run([](App&) {});
  CHECK(names_of(second.record().seats) == names_of(first.record().seats));
  CHECK(second.record().seats[1].profile() == second.app.preferences().profile().id);
  CHECK(second.app.preferences().household().members().size() == 1);
}

TEST_CASE_FIXTURE(TwoMachines,
                  "members challenge each other, go away, and come back to their lists") {
  for (test::AppDriver* const driver : {&ada, &ben}) {
    driver->shortcut("join");
    driver->choose("Join the club");
    driver->submit(ada.services.fake_network.server->roster().code);
  }
  ben.choose("Challenge someone");
  ben.choose("Ada");
  ben.choose("Slide-5");
  ben.choose("Back to the club");
  exchange_messages();
  CHECK(ada.row("Ben").value.english() == "Slide-5, challenges you");
  ada.choose("Ben");
  ada.choose("Accept");
  ada.run(
      [&](App&) { ada.board().command({.verb = session::Command::Verb::resign, .sure = true}); });
  exchange_messages();
  CHECK(ben.row("Ada").value.english() == "Slide-5, see how it ended");
  ben.choose("Ada");
  REQUIRE(ben.services.games.size() == 1);
  CHECK(session::outcome_of(ben.services.games[0]).english() == "Ben wins");
  ben.shortcut("club");
  ben.choose("Standings");
  CHECK(ben.top<PageLayer>().blocks.at(1).rows.at(1).at(0).english() == "Ben");
}

TEST_CASE_FIXTURE(TwoMachines, "each machine keeps the game, and a rematch keeps the score") {
  start_network_game();
  for (int count = 0; count < 9; ++count) count % 2 == 0 ? move(ada, "1") : move(ben, "2");
  CHECK(ben.services.fake_network.bells == 4);
  REQUIRE(ben.services.games.size() == 1);
  CHECK(ben.services.games[0].winning_player() == 0);
  CHECK(ben.app.preferences().household().find_member("Ada") == nullptr);
  ada.shortcut("rematch");
  ben.shortcut("rematch");
  exchange_messages();
  CHECK(ada.record().seats[0].name == "Ben");
  CHECK(ada.board().score() == std::array{0, 1, 0, 0});
}

TEST_CASE_FIXTURE(TwoMachines, "there is no way to the coach during a game that allows no help") {
  start_network_game();
  move(ada, "1");
  for (const std::string_view word : {"review", "analyse"}) {
    const int board = ben.app.layers().top().id();
    ben.shortcut(word);
    CHECK(ben.app.layers().top().id() == board);
  }
  ben.run([&](App&) { ben.board().command({session::Command::Verb::tip}); });
  CHECK(ben.board().session().advice().study.choices.empty());
}

TEST_CASE_FIXTURE(TwoMachines, "Continue goes back to the table, where the game has gone on") {
  start_network_game();
  ben.run([](App& app) { app.return_to_title(); });
  move(ada, "4");
  CHECK(ada.board().headline() == phrase("{name} is away. Wait, or press G to seat a computer.",
                                         {{"name", verbatim("Ben")}}));
  ben.choose("Continue");
  exchange_messages();
  move(ben, "5");
  CHECK(to_string(ada.record().history).ends_with("4 5"));
  CHECK(ben.services.games.size() == 1);
}

TEST_CASE_FIXTURE(TwoMachines, "a host is told if a guest has missed the ending") {
  start_network_game();
  for (int count = 0; count < 8; ++count) count % 2 == 0 ? move(ada, "1") : move(ben, "2");
  bool is_away = false;
  SUBCASE("who is there") {}
  SUBCASE("who is away") {
    ben.run([](App& app) { app.return_to_title(); });
    is_away = true;
  }
  move(ada, "1");
  const Phrase warning =
      phrase("{name} has missed the ending. They can fetch it whenever this program is running.",
             {{"name", verbatim("Ben")}});
  if (is_away) {
    CHECK(ada.board().note().text.english() == warning.english());
  } else {
    CHECK(ada.board().note().text.english() != warning.english());
  }
}

TEST_CASE_FIXTURE(TwoMachines, "the game chooser and Join lead back to a table that was left") {
  start_network_game();
  CHECK(ben.services.settings.game == Game::slide5);
  ben.run([](App& app) { app.return_to_title(); });
  ben.shortcut("join");
  CHECK(ben.find_row("Continue") == 0);
  ben.choose("Continue");
  exchange_messages();
  move(ada, "4");
  CHECK(ben.record().history.size() == 1);
}

TEST_CASE("a finished network game never waits for someone who cannot come") {
  Record played = test::record_of(Game::slide5, "start then 1 2 1 2 1 2 1 2 1");
  played.seats[0].occupant = RemotePerson{};
  test::AppDriver driver({.game = Game::slide5, .opened = played});
  SUBCASE("an undo plays on with everyone here") {
    driver.shortcut("undo");
    CHECK(driver.board().session().waits_for() == session::Session::Wait::person);
    CHECK(driver.record().seats[0].kind() == SeatKind::person);
  }
  SUBCASE("a rematch opens a table") {
    driver.shortcut("rematch");
    CHECK(driver.find_row("Code") >= 0);
  }
}

TEST_CASE_FIXTURE(TwoMachines, "a wrong code is told as one, and another can be typed") {
  const std::string code = host();
  ben.shortcut("join");
  ben.choose("Type a code");
  ben.submit("BBBBBB");
  CHECK_FALSE(ben.app.layers().top().failure().empty());
  ben.choose("Type a code");
  ben.submit(code);
  CHECK(ben.record().seats[1].kind() == SeatKind::person);
}

}  // namespace slidestop::app

#pragma once

// Visits every kind of screen that the games share, for checks that must hold on all of them.

#include <fmt/format.h>

#include <functional>

#include "session/challenges.hpp"
#include "support/sample_games.hpp"
#include "support/screen_driver.hpp"

namespace slidestop::test {

/// The callback may resize the screen, and change the theme or the language.
using ScreenCallback = std::function<void(const std::string& name, ScreenDriver& driver)>;

class Tour {
 public:
  explicit Tour(ScreenCallback on_screen) : on_screen_(std::move(on_screen)) {}

  void take() {
    first_start();
    for (const Game game : all_games) {
      household(game);
      exercises(game);
    }
    analysis(Game::slide5, "start then 1 3 1 3 1 3 1 3");
    analysis(Game::cantstop, "start then roll:1256");
    game_and_ending();
    review();
    network();
  }

 private:
  void show(const std::string& name, ScreenDriver& driver) {
    driver.run_until_idle();
    on_screen_(name, driver);
  }

  /// Chooses those rows in order, starting from the title screen, and shows the result.
  void show_at(std::initializer_list<std::string_view> rows, const std::string& name,
               ScreenDriver& driver) {
    driver.run([](app::App& app) { app.return_to_title(); });
    for (const std::string_view row : rows) driver.choose(row);
    show(fmt::format("{}-{}", name_of(driver.app.game()), name), driver);
  }

  void first_start() {
    ScreenDriver driver(app::Launch{});
    show("door", driver);
    driver.press(controller::key::enter);
    show("first-title", driver);
    driver.press(U'p');
    show("first-who", driver);
    driver.press(U'n');
    driver.press(U"Ada,");
    driver.press(controller::key::enter);
    show("bad-name", driver);
    driver.submit("Ada");
    show("faces", driver);
  }

  void household(Game game) {
    std::vector<Record> games;
    for (const char* const players : {"Ada,cpu:mouse", "Ada,Ben", "Ada,cpu:mouse", "Ada,cpu:bunny",
                                      "Ben,cpu:hard", "Ada,cpu:frog", "Ada,cpu:bunny"}) {
      games.push_back(played_game(game, players, Level::medium, games.size() + 1));
    }
    games.back().go_back_to(4);
    app::Launch launch{
        .game = game, .household = household_of({"Ada", "Ben", "Zoë"}), .may_ask_who = true};
    launch.household.profiles.front().shows_rating = true;
    ScreenDriver driver(launch, {}, games);
    show("who", driver);
    driver.choose("Ada");
    driver.run([](app::App& app) {
      app.library().add_achievement(session::lesson_id(app.game_module().tutor.lessons()[0]));
    });
    show_at({}, "title", driver);
    show_at({"Play a rival"}, "ladder", driver);
    show_at({"Play together", "New game"}, "setup", driver);
    show_at({"Play together", "New game", "Player 1"}, "seat", driver);
    show_at({"Play together", "New game", "Player 2", "A computer"}, "computers", driver);
    show_at({"Learn to play"}, "lessons", driver);
    show_at({"Puzzles"}, "puzzles", driver);
    show_at({"Puzzles", "Today's challenges"}, "daily", driver);
    show_at({"Me"}, "my-games", driver);
    show_at({"Me", "Past games"}, "past-games", driver);
    show_at({"Me", "Statistics"}, "statistics", driver);
    show_at({"Me", "Badges"}, "badges", driver);
    show_at({"Me", "My profile"}, "profile", driver);
    show_at({"Play together"}, "network", driver);
    show_at({"Me", "Settings"}, "settings", driver);
    if (game == Game::slide5) show_at({"Learn to play", "The openings"}, "openings", driver);
    // With no solved table, reviewing whole games of Slide-5 would take too long.
    if (game != Game::cantstop) return;
    show_at({"Learn to play", "The card"}, "card", driver);
    show_at({"Learn to play", "The odds of a bust"}, "odds", driver);
    show_at({"Me", "Habits"}, "habits", driver);
    show_at({"Me", "Habits", "All your habits"}, "all-habits", driver);
    show_at({"Puzzles", "Today's challenges", "Today's solo game"}, "solo", driver);
  }

  void exercises(Game game) {
    ScreenDriver driver({.game = game});
    const std::string prefix = fmt::format("{}-", name_of(game));
    show_at({"Learn to play"}, "lesson", driver);
    driver.press(U'r');
    show(prefix + "rules", driver);
    driver.run([](app::App& app) {
      app.library().add_achievement(session::day_id(app.services().today()));
    });
    show_at({"Puzzles", "Easy puzzles"}, "puzzle", driver);
    driver.press(U'h');
    show(prefix + "help", driver);

    const auto& lessons = driver.app.game_module().tutor.lessons();
    const session::Lesson& last = *(std::ranges::find(lessons, 2, &session::Lesson::course) - 1);
    show_at({"Learn to play", last.title.english()}, "last-lesson", driver);
    for (const session::Session& session = driver.board().session(); !session.is_over();) {
      const Action action = session.advice().marked.value_or(choices_of(session.position())[0]);
      driver.run([&](app::App&) {
        driver.board().command({session::Command::Verb::choose, action});
      });
      driver.run_until_idle();
      if (driver.screen.scene().lingers) driver.press(controller::key::enter);
    }
    show(prefix + "lesson-done", driver);
    driver.run([&](app::App& app) { driver.board().next(app); });
    show(prefix + "praise", driver);
  }

  void analysis(Game game, std::string_view history) {
    const std::string prefix = fmt::format("{}-", name_of(game));
    ScreenDriver driver(record_of(game, history));
    driver.shortcut("analyse");
    show(prefix + "analysis", driver);
    driver.shortcut("edit");
    show(prefix + "editor", driver);
  }

  void game_and_ending() {
    ScreenDriver driver(record_of(Game::slide5, "start then 3 1 3 1 3 1 3 1", "Ada,cpu:mouse"));
    show("game", driver);
    driver.press(U'd');
    show("refusal", driver);
    driver.press(controller::key::escape);
    show("game-menu", driver);
    driver.press(std::u32string{controller::key::escape, U'x'});
    show("resign", driver);
    driver.press(std::u32string{U'n', U'3', controller::key::enter});
    driver.advance_clock(1500);
    on_screen_("cheer", driver);
    show("results", driver);
    driver.press(controller::key::escape);
    show("won", driver);
    driver.press(U'q');
    show("quit", driver);

    ScreenDriver four(record_of(Game::cantstop, "start players=4 then roll:1256 6+8 stop roll:3344",
                                "Mia,Max,cpu:fox,cpu:owl"));
    four.run([](app::App& app) {
      app.library().report_saving(failure(ErrorKind::unavailable, verbatim("the disk is full")));
    });
    show("four-players", four);

    ScreenDriver family(played_out(
        record_of(Game::cantstop, "start players=4", "Mum,Mia,Max,cpu:fox"), Level::medium, 1));
    family.press(controller::key::enter);
    show("podium", family);

    ScreenDriver coached({.game = Game::cantstop,
                          .opened = record_of(Game::cantstop, "start towers=2:2,3:4,12:2"),
                          .settings = {.coach = true}});
    coached.press(controller::key::enter);
    REQUIRE(coached.board().session().prompt());
    show("coach", coached);
    coached.press(U'w');
    show("see-why", coached);
  }

  void review() {
    ScreenDriver driver(played_game(Game::cantstop, "Ada,cpu:mouse", Level::easy, 3));
    driver.press(U'v');
    show("best-move", driver);
    driver.press(controller::key::enter);
    show("oops", driver);
    driver.choose("The whole game");
    driver.press(controller::key::down);
    show("review", driver);
    driver.shortcut("answer");
    show("answer", driver);
    driver.shortcut("review");
    show("report", driver);
    driver.press(std::u32string{controller::key::escape, controller::key::enter});
    show("second-try", driver);
  }

  void network() {
    ScreenDriver host({.game = Game::cantstop, .profile = "Ada"});
    ScreenDriver guest({.game = Game::cantstop, .profile = "Ben"});
    guest.services.fake_network.server = host.services.fake_network.server;
    const auto show_after_messages = [&](const std::string& name, ScreenDriver& driver) {
      for (ScreenDriver* const each : {&host, &guest, &host, &guest, &host, &guest})
        each->run([](app::App&) {});
      show(name, driver);
    };
    host.shortcut("host");
    host.choose("Start");
    show_after_messages("waiting-room", host);
    guest.shortcut("join");
    show_after_messages("tables", guest);
    guest.press(controller::key::enter);
    show_after_messages("knocking", guest);
    show("knock", host);
    host.press(U'y');
    show_after_messages("remote-turn", guest);
    host.shortcut("people");
    show("people", host);
  }

  ScreenCallback on_screen_;
};

}  // namespace slidestop::test

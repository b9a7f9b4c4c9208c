#include <fmt/format.h>

#include "app/menus/navigation.hpp"
#include "rules/record_text.hpp"
#include "support/screen_driver.hpp"
#include "support/seat_names.hpp"

namespace slidestop::test {
namespace {

namespace key = controller::key;

std::string played(const ScreenDriver& driver) {
  return to_string(driver.record().history.actions().back());
}

TEST_CASE("the top row of a French keyboard chooses slots with no Shift") {
  const std::u32string top_row = U"&é\"'(-è_çà";
  for (std::size_t slot = 1; slot <= top_row.size(); ++slot) {
    ScreenDriver driver(record_of(Game::slide5, "start"));
    driver.press(std::u32string{top_row[slot - 1], key::enter});
    CHECK(played(driver) == fmt::to_string(slot));
  }
}

TEST_CASE("letters work in either case, and by their place on any other keyboard") {
  for (const controller::Key rules : std::u32string(U"rRкКρｒ")) {
    ScreenDriver driver(record_of(Game::slide5, "start"));
    driver.press(rules);
    CHECK(dynamic_cast<app::PageLayer*>(&driver.app.layers().top()) != nullptr);
  }
}

TEST_CASE("a question takes the first letter of the player's own yes or no") {
  const auto resigns = [](const char* language, controller::Key answer) {
    ScreenDriver driver(
        {.game = Game::slide5, .opened = record_of(Game::slide5, "start"), .language = language});
    driver.press(std::u32string{U'x', answer});
    return driver.record().is_finished();
  };
  CHECK(resigns("de", U'j'));
  CHECK(resigns("ru", U'д'));
  CHECK(resigns("ru", U'y'));
  CHECK_FALSE(resigns("ru", U'н'));
}

TEST_CASE("a digit typed during the rival's reply chooses the slot for the next move") {
  for (int wait = 0; wait < 1200; wait += 100) {
    ScreenDriver driver(record_of(Game::slide5, "start then 3", "Ada,cpu:easy"));
    driver.advance_clock(wait);
    driver.send(controller::press(U'8'));
    driver.run_until_idle();
    CHECK(driver.record().history.size() == 2);
    CHECK(driver.screen.scene().cursor == 8);
  }
}

TEST_CASE("hovering moves the cursor and chooses nothing, so that one click plays") {
  ScreenDriver playing(record_of(Game::slide5, "start"));
  CHECK(playing.screen.hover(controller::pick(7)) == controller::pick(3));
  CHECK_FALSE(playing.screen.hover(controller::pick(7)));
  CHECK(playing.record().history.size() == 0);
  playing.act(controller::pick(7));
  CHECK(played(playing) == "7");

  ScreenDriver choosing({.game = Game::slide5});
  choosing.screen.hover(controller::pick(1));
  CHECK(choosing.top<app::MenuLayer>().cursor() == 1);
}

TEST_CASE("a refusal stays until the next key, and a key that does nothing is silent") {
  ScreenDriver driver(record_of(Game::slide5, "start"));
  driver.press(U'u');
  CHECK_FALSE(driver.app.hint().empty());
  driver.press(U'z');
  CHECK(driver.app.hint().empty());
}

TEST_CASE("the results open by themselves, and the first Enter only fills the stars") {
  ScreenDriver driver(record_of(Game::slide5, "start then 1 3 1 3 1 3 1 3", "Ada,cpu:mouse"));
  driver.press(std::u32string{U'1', key::enter});
  while (!driver.app.layers().top().is_window())
    driver.advance_clock(driver.screen.next_wake().value() - driver.now);
  CHECK(driver.screen.layer_progress() < 1);
  driver.send(controller::press(key::enter));
  CHECK(driver.screen.layer_progress() == 1);
  CHECK(driver.menu().form == app::Menu::Form::results);
  CHECK_FALSE(driver.screen.next_wake());
  driver.press(U'u');
  CHECK_FALSE(driver.record().is_finished());
}

TEST_CASE("after a loss to a computer the board stays until Enter") {
  ScreenDriver driver(record_of(Game::slide5, "start then 3 1 3 1 5 1 5 1", "Ada,cpu:hard"));
  driver.press(U'4');
  driver.press(key::enter);
  driver.run_until_idle();
  REQUIRE(driver.record().winning_player() == 1);
  CHECK(&driver.app.layers().top() == &driver.board());
}

TEST_CASE("with sounds on, the bell rings once a win has been shown") {
  for (const bool is_on : {false, true}) {
    ScreenDriver driver({.game = Game::slide5, .profile = "Ada"});
    driver.shortcut("settings");
    if (is_on) driver.choose("Sounds");
    driver.run([](app::App& app) {
      app::start_game(app, record_of(Game::slide5, "start then 1 3 1 3 1 3 1 3"));
    });
    driver.press(std::u32string{U'1', key::enter});
    CHECK(driver.services.fake_network.bells == 0);
    driver.run_until_idle();
    CHECK(driver.services.fake_network.bells == (is_on ? 1 : 0));
  }
}

TEST_CASE("Enter turns the cards of the rules, each of which fits, and closes the last") {
  for (const Game game : all_games) {
    ScreenDriver driver({.game = game});
    driver.press(U'r');
    const auto& rules = driver.top<app::PageLayer>();
    for (int card = 0; card < 4; ++card) {
      const controller::PageFit fit = view::measure_page(rules, driver.screen, driver.display);
      CHECK(fit.lines == fit.visible);
      driver.press(key::enter);
    }
    CHECK(rules.card == 4);
    // The fine print may need a second page, which Enter does not skip.
    const controller::PageFit fit = view::measure_page(rules, driver.screen, driver.display);
    if (fit.lines > fit.visible) driver.press(key::enter);
    driver.press(key::enter);
    CHECK(driver.app.layers().size() == 1);
  }
}

TEST_CASE("typing on a computer's seat names a person, and the arrows move the caret") {
  ScreenDriver driver({.game = Game::slide5});
  driver.shortcut("new");
  driver.press(std::u32string{key::up, key::up, U'r', U'q', key::left, U'o', key::home, key::erase,
                              U'R', key::end, U'e', U'\u0301', key::backspace, U'!', key::enter});
  CHECK(driver.row("Player 2").value.english() == "Roq!");
}

TEST_CASE("each player's cursor stays where they left it") {
  ScreenDriver driver(record_of(Game::slide5, "start"));
  driver.press(std::u32string{U'9', key::enter});
  driver.run_until_idle();
  const auto bens = driver.screen.scene().cursor;
  driver.press(std::u32string{key::enter, key::enter});
  CHECK(played(driver) == "9");
  driver.run_until_idle();
  CHECK(driver.screen.scene().cursor == bens);
}

TEST_CASE("real dice are typed, and wrong ones keep what was typed") {
  Record game = record_of(Game::cantstop, "start");
  game.typed_dice = true;
  ScreenDriver driver(game);
  driver.press(std::u32string{U'1', U'5', U'3', U'9', key::enter});
  CHECK_FALSE(driver.app.hint().empty());
  driver.press(std::u32string{key::backspace, U'6', key::enter});
  CHECK(played(driver) == "roll:1536");
}

TEST_CASE("resigning asks first, with the safe answer chosen") {
  for (const Game game : all_games) {
    ScreenDriver driver(record_of(game, "start"));
    driver.press(std::u32string{U'x', key::enter});
    CHECK(driver.services.games.empty());
    driver.press(U"xy");
    if (!resignation(game)) {
      CHECK(driver.record().conceded);
    } else {
      CHECK(has_resigned(driver.record().history.current(), 0));
    }
  }
}

TEST_CASE("a game that is pasted on the analysis board is laid out, and bad text changes nothing") {
  const std::string text = "start players=3 then roll:1256 6+8 stop";
  ScreenDriver driver({.game = Game::cantstop});
  driver.press(U'a');
  for (const std::string& pasted : {text + "\n", std::string("sudo du")}) {
    driver.act({.kind = controller::Input::Kind::paste, .text = pasted});
    CHECK(driver.record().history == *parse_history(Game::cantstop, text));
  }
  CHECK_FALSE(driver.app.hint().empty());
}

TEST_CASE(
    "a whole record may be pasted on the title, the analysis board, the editor or its field") {
  const Record game = record_of(Game::slide5, "start then 7 4 1", "Ada,Bo");
  const std::string text = fmt::format("# {}\n{}", std::string(5000, '-'), record_text(game));
  for (const std::u32string_view keys : {U"", U"a", U"ae", U"aep"}) {
    ScreenDriver driver({.game = Game::slide5});
    driver.press(keys);
    driver.act({.kind = controller::Input::Kind::paste, .text = text});
    if (keys.size() > 1) driver.press(key::enter);
    CHECK(driver.record().history == game.history);
    CHECK(names_of(driver.record().seats) == names_of(game.seats));
    driver.act({.kind = controller::Input::Kind::paste, .text = "2. 1 3\r3. 5"});
    CHECK(driver.record().history.size() == 6);
  }
}

TEST_CASE("a paste that is too long is refused whole, and says so") {
  ScreenDriver driver({.game = Game::slide5});
  driver.act(
      {.kind = controller::Input::Kind::paste, .text = std::string(max_document_bytes + 1, '3')});
  CHECK(driver.app.hint().english() == "The text is too long: the most is 1 MB.");
  driver.run([](app::App& app) { app::ask_for_text(app, {}, {}, "", {}); });
  driver.act({.kind = controller::Input::Kind::paste, .text = std::string(5000, 'a')});
  CHECK(driver.screen.field().text().empty());
  CHECK_FALSE(driver.top<app::TextEntry>().problem.empty());
}

TEST_CASE("undo and redo go past a computer's move") {
  ScreenDriver driver(record_of(Game::slide5, "start", "Ada,cpu:easy"));
  driver.press(key::enter);
  driver.run_until_idle();
  const History two_moves = driver.record().history;
  driver.press(U'u');
  CHECK(driver.record().history.size() == 0);
  driver.press(key::control_r);
  CHECK(driver.record().history == two_moves);
}

}  // namespace
}  // namespace slidestop::test

#include "app/boards/editor.hpp"

#include <set>

#include "app/text/advice.hpp"
#include "driver.hpp"
#include "parts.hpp"

namespace slidestop::cantstop::ui {
namespace {

/// Opens the analysis board from the title screen, and then presses `keys`.
class AnalysisDriver : public CantStopDriver {
 public:
  explicit AnalysisDriver(std::u32string_view keys) : CantStopDriver({.game = Game::cantstop}) {
    press(U'a');
    press(keys);
  }

  const app::EditorLayer& editor() const { return top<app::EditorLayer>(); }
  void paste(const std::string& text) {
    act({.kind = controller::Input::Kind::paste, .text = text});
  }
};

std::string canonical(const std::string& position) { return to_string(position_at(position)); }

}  // namespace

TEST_CASE("a position is set up with the keys") {
  AnalysisDriver driver(U"e");
  driver.press(Keys{key::up, key::up, key::tab, key::left, key::up, key::tab, key::right, key::up});
  driver.press(U"1536gv");
  const std::string wanted =
      "0,0,0,0,0,2,0,0,0,0,0/0,0,0,0,1,0,0,0,0,0,0 turn=1 towers=7:3 dice=1536 goal=4 variant=jump";
  CHECK(driver.editor().notation() == wanted);
  driver.press(key::enter);
  CHECK(driver.position() == wanted);
}

TEST_CASE("every square can be reached with the mouse, at every size") {
  for (const Size size : {Size{80, 24}, {120, 36}, {160, 48}, {240, 67}}) {
    AnalysisDriver driver(U"e");
    driver.screen.resize(size);
    const view::InteractiveCanvas drawn = driver.canvas();
    std::set<std::string> reached;
    std::set<int> tried;
    for (int cell = 0; cell < size.columns * size.rows; ++cell) {
      const auto click = drawn.hotspot_at(cell % size.columns, cell / size.columns);
      if (!click || click->kind != controller::Input::Kind::pick) continue;
      if (!tried.insert(click->index).second) continue;
      const auto editor = controls().position_editor(position_at("start"));
      editor->pick(click->index);
      reached.insert(editor->notation());
    }
    for (int column = first_column; column <= last_column; ++column) {
      for (int square = 1; square <= column_length(column); ++square) {
        Setup setup;
        setup.markers[column - first_column][0] = square;
        CHECK(reached.contains(to_string(*State::create(setup))));
      }
    }
  }
}

TEST_CASE("the mouse chooses the piece and the settings") {
  AnalysisDriver driver(U"e");
  driver.click(phrase("Tower"));
  driver.press(key::up);
  driver.click(plural("{count} player", "{count} players", 2));
  CHECK(driver.editor().notation() == canonical("start players=3 towers=7:1"));
}

TEST_CASE("an impossible position says why, and is kept until it is mended") {
  AnalysisDriver driver(U"e");
  driver.press(key::back_tab);
  for (int tower = 0; tower < 4; ++tower) driver.press(Keys{key::right, key::up});
  driver.press(key::enter);
  CHECK(driver.shows(driver.editor().problem()));
  driver.press(Keys{key::down, key::enter});
  CHECK(driver.position() == canonical("start towers=8:1,9:1,10:1"));
}

TEST_CASE("a pasted position can be changed, and a bad paste changes nothing") {
  AnalysisDriver driver(U"e");
  driver.paste("start players=4 turn=3 towers=6:2\n");
  driver.paste("start towers=13:1");
  driver.press(key::up);
  CHECK(driver.editor().notation() ==
        canonical("0,0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,1,0,0,0,0,0/"
                  "0,0,0,0,0,0,0,0,0,0,0 turn=3 towers=6:2"));
}

TEST_CASE("a game played elsewhere needs no dice for a bust, and no forced pairing") {
  AnalysisDriver driver(U"e");
  driver.paste("start then roll:1536 6+9 roll:4444 bust roll:1111 stop");
  driver.press(key::enter);
  CHECK(driver.position() == canonical("0,0,0,0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0,0,0,0"));
}

TEST_CASE("the analysis board takes any dice, values every choice, and goes along another line") {
  AnalysisDriver driver(U"1536");
  driver.press(key::enter);
  driver.run_until_idle();
  const Analysis choices = driver.screen.scene().advice.study.choices;
  CHECK(choices.size() == 3);
  for (const Choice& choice : choices) CHECK(driver.shows(app::short_value(choice, Scale::chance)));
  driver.play(Action{Play{6, 9}});
  driver.press(U'u');
  driver.play(Action{Play{7, 8}});
  CHECK(driver.position() == canonical("start towers=7:1,8:1"));
  driver.press(U'p');
  driver.choose("Start");
  CHECK(driver.board().is_game());
  CHECK(driver.position() == canonical("start towers=7:1,8:1"));
}

}  // namespace slidestop::cantstop::ui

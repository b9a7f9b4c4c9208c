#include "app/boards/editor.hpp"

#include <set>

#include "app/text/advice.hpp"
#include "driver.hpp"
#include "parts.hpp"

namespace slidestop::cantstop::ui {
namespace {

/// From the title, by its keys.
class AnalysisTable : public Table {
 public:
  explicit AnalysisTable(std::u32string_view keys) : Table({.game = Game::cantstop}) {
    press(U'a');
    press(keys);
  }

  const app::EditorLayer& editor() const { return top<app::EditorLayer>(); }
  void paste(const std::string& text) {
    act({.kind = controller::Input::Kind::paste, .text = text});
  }
};

std::string in_full(const std::string& position) { return to_string(position_at(position)); }

}  // namespace

TEST_CASE("a position is set up with the keys") {
  AnalysisTable table(U"e");
  table.press(Keys{key::up, key::up, key::tab, key::left, key::up, key::tab, key::right, key::up});
  table.press(U"1536gv");
  const std::string wanted =
      "0,0,0,0,0,2,0,0,0,0,0/0,0,0,0,1,0,0,0,0,0,0 turn=1 towers=7:3 dice=1536 goal=4 variant=jump";
  CHECK(table.editor().notation() == wanted);
  table.press(key::enter);
  CHECK(table.position() == wanted);
}

TEST_CASE("every square can be reached with the mouse, at every size") {
  for (const Size size : {Size{80, 24}, {120, 36}, {160, 48}, {240, 67}}) {
    AnalysisTable table(U"e");
    table.screen.resize(size);
    const view::InteractiveCanvas drawn = table.canvas();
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
  AnalysisTable table(U"e");
  table.click(phrase("Tower"));
  table.press(key::up);
  table.click(plural("{count} player", "{count} players", 2));
  CHECK(table.editor().notation() == in_full("start players=3 towers=7:1"));
}

TEST_CASE("an impossible position says why, and is kept until it is mended") {
  AnalysisTable table(U"e");
  table.press(key::back_tab);
  for (int tower = 0; tower < 4; ++tower) table.press(Keys{key::right, key::up});
  table.press(key::enter);
  CHECK(table.shows(table.editor().problem()));
  table.press(Keys{key::down, key::enter});
  CHECK(table.position() == in_full("start towers=8:1,9:1,10:1"));
}

TEST_CASE("a pasted position can be changed, and a bad paste changes nothing") {
  AnalysisTable table(U"e");
  table.paste("start players=4 turn=3 towers=6:2\n");
  table.paste("start towers=13:1");
  table.press(key::up);
  CHECK(table.editor().notation() ==
        in_full("0,0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,1,0,0,0,0,0/"
                "0,0,0,0,0,0,0,0,0,0,0 turn=3 towers=6:2"));
}

TEST_CASE("a game played elsewhere needs no dice for a bust, and no forced pairing") {
  AnalysisTable table(U"e");
  table.paste("start then roll:1536 6+9 roll:4444 bust roll:1111 stop");
  table.press(key::enter);
  CHECK(table.position() == in_full("0,0,0,0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0,0,0,0"));
}

TEST_CASE("the analysis board takes any dice, values every choice, and goes along another line") {
  AnalysisTable table(U"1536");
  table.press(key::enter);
  table.rest();
  const Analysis choices = table.screen.scene().advice.study.choices;
  CHECK(choices.size() == 3);
  for (const Choice& choice : choices) CHECK(table.shows(app::short_value(choice, Scale::chance)));
  table.play(Action{Play{6, 9}});
  table.press(U'u');
  table.play(Action{Play{7, 8}});
  CHECK(table.position() == in_full("start towers=7:1,8:1"));
  table.press(U'p');
  table.choose("Start");
  CHECK(table.board().is_game());
  CHECK(table.position() == in_full("start towers=7:1,8:1"));
}

}  // namespace slidestop::cantstop::ui

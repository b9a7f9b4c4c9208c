#include <set>

#include "driver.hpp"
#include "parts.hpp"
#include "screen/layout.hpp"
#include "tutor/turn_text.hpp"

namespace slidestop::cantstop::ui {

TEST_CASE("Enter alone wins a game that can be won") {
  // The pairing that wins is the second one here.
  CantStopDriver driver("3,5,0,0,0,0,0,0,6,0,0/0,0,0,0,0,0,0,0,0,0,0 dice=2355");
  driver.press(Keys{key::enter, key::enter});
  CHECK(winner(driver.record().history.current()) == 0);
}

TEST_CASE("with a top in hand and no tower free, the cursor starts on Stop") {
  CHECK(CantStopDriver("start towers=2:3,7:1,8:1").screen.scene().cursor == stop_offer);
  CHECK(CantStopDriver("start towers=2:3,7:1").screen.scene().cursor == roll_offer);
  CHECK(CantStopDriver("start towers=2:2,7:1,8:1").screen.scene().cursor == roll_offer);
}

TEST_CASE("rolling instead of winning asks first, and Enter then goes back") {
  CantStopDriver driver(about_to_win + " 7+10");
  driver.press(Keys{key::up, key::enter});
  CHECK(driver.board().session().prompt().value().kind == session::Prompt::Kind::doubt);
  driver.press(key::enter);
  CHECK(driver.last_action() == "7+10");
  CHECK(!driver.board().session().prompt());
}

TEST_CASE("no arrow leads to resigning, or to a choice that the rules forbid") {
  for (const std::string position :
       {"start towers=7:1", "start towers=2:1,8:1,9:1 dice=1136",
        "0,0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,1,0,0,0,0,0 towers=7:1 variant=forced"}) {
    CantStopDriver driver(position);
    for (const controller::Key arrow : {key::down, key::down, key::right, key::up, key::left}) {
      driver.press(arrow);
      const auto action =
          offers_of(state_at(position)).at(driver.screen.scene().cursor.value()).action;
      CHECK(action.value() != Action{Resign{}});
    }
  }
}

TEST_CASE("a digit shows a pairing, and those that cannot be played are left out") {
  const std::string position = "start towers=2:1,7:1,8:1 dice=1136";
  CantStopDriver driver(position);
  driver.press(U'2');
  CHECK(driver.screen.scene().cursor == 1);
  CHECK(driver.record().history.size() == 0);

  CantStopDriver blocked("start towers=2:1,8:1,9:1 dice=1136");
  CHECK_FALSE(blocked.shows(verbatim("not 4")));
  blocked.press(U'2');
  CHECK(blocked.screen.scene().cursor == 0);
  CHECK(blocked.shows(phrase("There is only one climb.")));
}

TEST_CASE("a column stands for the pairing that climbs it") {
  CantStopDriver driver("start dice=1536");
  const Layout layout = layout_in({0, 1, 80, mountain_rows({80, 22})}, 2);
  const auto over = [&](int column) {
    const Rect square = layout.square(column, 2);
    return driver.canvas().hotspot_at(square.x, square.y);
  };
  CHECK_FALSE(over(5));
  driver.screen.hover(over(9).value());
  driver.act(over(9).value());
  CHECK(driver.last_action() == "6+9");
}

TEST_CASE("before the first roll there is no button for stopping, but S still asks") {
  CantStopDriver driver("start");
  driver.press(key::right);
  CHECK(driver.screen.scene().cursor == roll_offer);
  CHECK_FALSE(driver.shows(phrase("Skip this turn")));
  driver.press(U's');
  CHECK(driver.board().session().prompt());
}

TEST_CASE("a click shows a pairing and another climbs it, but one click stops") {
  CantStopDriver driver("start dice=1536");
  const Phrase six_and_nine =
      pairing_label(offers_of(state_at("start dice=1536"))[1].pairing.value());
  driver.click(six_and_nine);
  CHECK(driver.record().history.size() == 0);
  driver.click(six_and_nine);
  CHECK(driver.last_action() == "6+9");
  driver.click(stop_label(state_of(driver.record().history.current())));
  CHECK(driver.last_action() == "stop");
}

TEST_CASE("with real dice B goes bust, where a bust is possible") {
  CantStopDriver driver("start towers=6:1,7:1,8:1");
  driver.press(U'b');
  CHECK(driver.position() == to_string(position_at("start turn=2")));

  CantStopDriver safe("start");
  safe.press(U'b');
  CHECK(safe.record().history.size() == 0);

  CantStopDriver fair(record_of("start towers=6:1,7:1,8:1"));
  fair.press(U'b');
  CHECK(fair.record().history.size() == 0);
}

TEST_CASE("until the dice land, a bust looks just like a good roll") {
  CantStopDriver good("start towers=6:1,7:1,8:1");
  CantStopDriver bad("start towers=6:1,7:1,8:1");
  good.press(U"3344");
  bad.press(U"1111");
  good.press(key::enter);
  bad.press(key::enter);
  std::set<std::string> frames;
  for (int frame = 0; frame < 10; ++frame) {
    CHECK(test::with_styles(good.canvas()) == test::with_styles(bad.canvas()));
    frames.insert(good.text());
    good.advance_clock(25);
    bad.advance_clock(25);
  }
  CHECK(frames.size() > 3);
  bad.run_until_idle();
  const Board before = state_of(bad.record().history.start()).board();
  CHECK(bad.shows(describe_bust(before, {1, 1, 1, 1})));
}

TEST_CASE("a bust says who is next, unless the same player goes on") {
  for (const bool is_solo : {false, true}) {
    CantStopDriver driver(is_solo ? "start players=1 towers=6:1,7:1,8:1"
                                  : "start towers=6:1,7:1,8:1");
    driver.press(U"1111");
    driver.press(key::enter);
    driver.run_until_idle();
    INFO(driver.text());
    REQUIRE(driver.screen.scene().lingers);
    CHECK(driver.shows(verbatim("Ben is next.")) != is_solo);
    CHECK_FALSE(driver.shows(verbatim("Ada is next.")));
  }
}

TEST_CASE("four names stand in the order of play, whoever's turn it is") {
  for (const std::string turn : {"1", "2", "3", "4"}) {
    const CantStopDriver driver(record_of("start players=4 turn=" + turn, "Ada,Mum,Mia,Max"));
    const std::string names = driver.canvas().text_of_row(1);
    CHECK(names.find("Ada") < names.find("Mum"));
    CHECK(names.find("Mum") < names.find("Mia"));
    CHECK(names.find("Mia") < names.find("Max"));
    CHECK(names.find("Max") != std::string::npos);
  }
}

TEST_CASE("the stake is in sight all through a turn, and the log before it") {
  CantStopDriver with_tip("start towers=11:3,12:2 dice=1235");
  with_tip.press(U't');
  CHECK(with_tip.shows(verbatim("5 steps at stake")));
  CHECK(CantStopDriver("start towers=6:2,8:3").shows(verbatim("steps at stake")));
  CHECK(CantStopDriver("start then roll:1536 6+9 stop")
            .shows(verbatim("Ada kept 2 steps on 6 and 9.")));
}

TEST_CASE("a late Enter for a climb that played itself does not roll again") {
  CantStopDriver driver("start towers=6:1,7:1,8:1");
  driver.press(U"1115");
  driver.press(key::enter);
  driver.run_until_idle();
  REQUIRE(driver.last_action() == "6");
  driver.advance_clock(300);
  driver.send(controller::press(key::enter));
  CHECK(!driver.board().session().prompt());
  driver.press(key::enter);
  CHECK(driver.board().session().prompt());
}

TEST_CASE("a tip moves the cursor to its choice, and gives its figures only when asked again") {
  CantStopDriver driver("start towers=2:2,3:3,12:1");
  driver.press(U't');
  CHECK(driver.shows(verbatim("Stop: too many rolls would bust.")));
  CHECK(driver.screen.scene().cursor == stop_offer);
  CHECK(driver.text().find("worth") == std::string::npos);
  driver.press(U't');
  CHECK(driver.text().find("points") != std::string::npos);
}

TEST_CASE("six choices and a tip fit the smallest window, in every language") {
  const std::string position = "start towers=11:1,12:1 dice=1235";
  for (const i18n::LanguageInfo& language : i18n::languages()) {
    CantStopDriver driver({.game = Game::cantstop,
                           .opened = record_of(position),
                           .language = std::string(language.code)});
    driver.press(U"tt");
    const std::string text = driver.text();
    INFO(text);
    CHECK_FALSE(driver.board().note().text.empty());
    CHECK(text.find("…") == std::string::npos);
    CHECK(text.find("6) ") != std::string::npos);
    CHECK(std::ranges::count(text, '%') >= 6);
  }
}

TEST_CASE("the smallest window shows every pairing, what it reaches and what its figures mean") {
  for (const std::string position :
       {"start towers=6:1,8:1 dice=1346", "start towers=11:1,12:1 dice=1235",
        "0,4,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0 towers=11:1,12:1 dice=1235",
        "0,0,0,0,0,0,10,0,0,0,0/0,0,7,0,0,0,0,0,0,0,0 towers=7:1 dice=1536"}) {
    CantStopDriver driver(position);
    const State state = state_at(position);
    const std::vector<Offer> offers = offers_of(state);
    for (std::size_t selected = 0; selected < offers.size(); ++selected) {
      INFO(driver.text());
      CHECK(driver.shows(verbatim("% bust")));
      for (const Offer& offer : offers) CHECK(driver.shows(pairing_label(offer.pairing.value())));
      const Phrase remark = pairing_remark(state, offers[selected].pairing.value());
      if (!remark.empty()) CHECK(driver.shows(remark));
      driver.press(key::down);
    }
  }
}

TEST_CASE("the smallest window keeps the jar beside six pairings") {
  const std::string position = "start towers=11:3,12:1";
  const auto jar_of = [](const CantStopDriver& driver) {
    std::u32string cells;
    const view::InteractiveCanvas canvas = driver.canvas();
    for (int y = 17; y < 23; ++y) {
      for (int x = 33; x < 52; ++x) cells += canvas.at(x, y).glyph[0];
    }
    return cells;
  };
  const std::u32string before_roll = jar_of(CantStopDriver(position));
  CHECK(before_roll.find(U"steps at stake") != std::u32string::npos);
  CHECK(jar_of(CantStopDriver(position + " dice=1235")) == before_roll);
}

TEST_CASE("a rival's words hide nobody's face in the smallest window") {
  const auto faces_of = [](const CantStopDriver& driver) {
    std::string rows;
    for (int y = 1; y < 8; ++y) rows += driver.canvas().text_of_row(y);
    return rows;
  };
  for (const auto& [start, seats] : {std::pair{"start players=4", "Ada,cpu:fox,Cy,Di"},
                                     std::pair{"start players=4", "Ada,Ben,cpu:fox,Di"},
                                     std::pair{"start players=3", "Ada,Ben,cpu:fox"}}) {
    const CantStopDriver speaking(record_of(start, seats));
    const CantStopDriver silent(record_of(std::string(start) + " then roll:1536", seats));
    INFO(speaking.text());
    CHECK(speaking.shows(verbatim("Catch me if you can!")));
    CHECK(faces_of(speaking) == faces_of(silent));
  }
}

}  // namespace slidestop::cantstop::ui

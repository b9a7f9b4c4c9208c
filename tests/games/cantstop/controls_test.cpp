#include <set>

#include "driver.hpp"
#include "parts.hpp"
#include "tutor/turn_text.hpp"

namespace slidestop::cantstop::ui {

TEST_CASE("Enter alone wins a game that can be won") {
  // The pairing that wins is the second one here.
  Table table("3,5,0,0,0,0,0,0,6,0,0/0,0,0,0,0,0,0,0,0,0,0 dice=2355");
  table.press(Keys{key::enter, key::enter});
  CHECK(winner(table.record().history.current()) == 0);
}

TEST_CASE("rolling instead of winning asks first, and Enter then goes back") {
  Table table(about_to_win + " 7+10");
  table.press(Keys{key::up, key::enter});
  CHECK(table.board().session().prompt().value().kind == session::Prompt::Kind::doubt);
  table.press(key::enter);
  CHECK(table.last_action() == "7+10");
  CHECK(!table.board().session().prompt());
}

TEST_CASE("no arrow leads to resigning, or to a choice that the rules forbid") {
  for (const std::string position :
       {"start towers=7:1", "start towers=2:1,8:1,9:1 dice=1136",
        "0,0,0,0,0,0,0,0,0,0,0/0,0,0,0,0,1,0,0,0,0,0 towers=7:1 variant=forced"}) {
    Table table(position);
    for (const controller::Key arrow : {key::down, key::down, key::right, key::up, key::left}) {
      table.press(arrow);
      const auto action =
          offers_of(state_at(position)).at(table.screen.scene().cursor.value()).action;
      CHECK(action.value() != Action{Resign{}});
    }
  }
}

TEST_CASE("a digit shows a pairing, and one that cannot be played says why") {
  const std::string position = "start towers=2:1,7:1,8:1 dice=1136";
  Table table(position);
  table.press(U'2');
  CHECK(table.screen.scene().cursor == 1);
  CHECK(table.record().history.size() == 0);

  Table blocked("start towers=2:1,8:1,9:1 dice=1136");
  const State stuck = state_of(blocked.record().history.current());
  blocked.press(U'2');
  CHECK(blocked.screen.scene().cursor == 0);
  CHECK(blocked.shows(describe_pairing(stuck, offers_of(stuck)[1].pairing.value())));
}

TEST_CASE("a click shows a pairing and another climbs it, but one click stops") {
  Table table("start dice=1536");
  const Phrase six_and_nine =
      pairing_label(offers_of(state_at("start dice=1536"))[1].pairing.value());
  table.click(six_and_nine);
  CHECK(table.record().history.size() == 0);
  table.click(six_and_nine);
  CHECK(table.last_action() == "6+9");
  table.click(stop_label(state_of(table.record().history.current())));
  CHECK(table.last_action() == "stop");
}

TEST_CASE("with real dice B goes bust, where a bust is possible") {
  Table table("start towers=6:1,7:1,8:1");
  table.press(U'b');
  CHECK(table.position() == to_string(position_at("start turn=2")));

  Table safe("start");
  safe.press(U'b');
  CHECK(safe.record().history.size() == 0);

  Table fair(record_of("start towers=6:1,7:1,8:1"));
  fair.press(U'b');
  CHECK(fair.record().history.size() == 0);
}

TEST_CASE("until the dice land, a bust looks just like a good roll") {
  Table good("start towers=6:1,7:1,8:1");
  Table bad("start towers=6:1,7:1,8:1");
  good.press(U"3344");
  bad.press(U"1111");
  good.press(key::enter);
  bad.press(key::enter);
  std::set<std::string> frames;
  for (int frame = 0; frame < 10; ++frame) {
    CHECK(bool{test::with_styles(good.canvas()) == test::with_styles(bad.canvas())});
    frames.insert(good.text());
    good.pass(25);
    bad.pass(25);
  }
  CHECK(frames.size() > 3);
  bad.rest();
  const Board before = state_of(bad.record().history.start()).board();
  CHECK(bad.shows(describe_bust(before, {1, 1, 1, 1})));
}

TEST_CASE("a bust says who is next, unless the same player goes on") {
  for (const bool is_solo : {false, true}) {
    Table table(is_solo ? "start players=1 towers=6:1,7:1,8:1" : "start towers=6:1,7:1,8:1");
    table.press(U"1111");
    table.press(key::enter);
    table.rest();
    INFO(table.text());
    REQUIRE(table.screen.scene().lingers);
    CHECK(table.shows(verbatim("Ben is next.")) != is_solo);
    CHECK_FALSE(table.shows(verbatim("Ada is next.")));
  }
}

TEST_CASE("the smallest window shows every pairing, what it reaches and what its figures mean") {
  for (const std::string position :
       {"start towers=6:1,8:1 dice=1346", "start towers=11:1,12:1 dice=1235",
        "0,4,0,0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0,0,0,0 towers=11:1,12:1 dice=1235",
        "0,0,0,0,0,0,10,0,0,0,0/0,0,7,0,0,0,0,0,0,0,0 dice=1536"}) {
    const Table table(position);
    const State state = state_at(position);
    INFO(table.text());
    CHECK(table.shows(phrase("risk of a bust")));
    for (const Offer& offer : offers_of(state)) {
      const Pairing pairing = offer.pairing.value();
      CHECK(table.shows(pairing_label(pairing)));
      const Reach reach = reach_of(state, pairing.play().value());
      if (reach != Reach::step) CHECK(table.shows(reach_label(reach)));
    }
  }
}

}  // namespace slidestop::cantstop::ui

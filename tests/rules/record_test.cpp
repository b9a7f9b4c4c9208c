#include "rules/record.hpp"

#include <doctest/doctest.h>

#include "rules/cantstop/notation.hpp"
#include "support/seat_names.hpp"

namespace slidestop {
namespace {

Record record_of(Game game, std::string_view line, std::string_view seats) {
  return {.history = *parse_history(game, line), .seats = *parse_seats(game, seats), .seed = 7};
}

constexpr std::string_view circling = "...../...../xoxox/...../..... o";

}  // namespace

TEST_CASE("the dice of a seed never change, since saved games depend on them") {
  CHECK(Random(1234567).next() == 6457827717110365317);
  CHECK(cantstop::to_string(cantstop::nth_roll(7, 0)) == "2666");
  CHECK(cantstop::to_string(cantstop::nth_roll(7, 1)) == "5144");
}

TEST_CASE("every face comes up about as often") {
  std::array<int, 7> counts{};
  for (int roll = 0; roll < 15'000; ++roll) {
    for (const int face : cantstop::nth_roll(1, roll)) ++counts.at(face);
  }
  for (int face = 1; face <= 6; ++face) CHECK(std::abs(counts[face] - 10'000) < 350);
}

TEST_CASE("undoing a roll cannot reroll it, and makes the game practice") {
  Record record = record_of(Game::cantstop, "start", "Ada,Bo");
  REQUIRE(record.take(cantstop::Roll{}));
  const Position rolled = record.history.current();
  REQUIRE(record.take(legal_actions(rolled).front()));
  record.note_tip();
  record.go_back_to(1);
  CHECK_FALSE(record.practice);
  CHECK(record.tips == std::vector{1});
  record.go_back_to(0);
  CHECK(record.practice);
  REQUIRE(record.take(cantstop::Roll{}));
  CHECK(record.history.current() == rolled);
}

TEST_CASE("a third repetition ends a game only between computers") {
  for (const bool computers : {false, true}) {
    Record record =
        record_of(Game::slide5, circling, computers ? "cpu:easy,cpu:easy" : "Ada,cpu:easy");
    for (int move = 0; move < 4; ++move) REQUIRE(record.take(slide5::Move{3}));
    CHECK(record.history.repetitions() == 3);
    CHECK(record.drawn == computers);
  }
}

TEST_CASE("a history stops at its limit, and refuses the other game's actions") {
  History history(*parse_position(Game::slide5, circling));
  CHECK(history.push(cantstop::Stop{}).error().kind == ErrorKind::illegal_action);
  while (history.push(slide5::Move{3})) {
  }
  CHECK(history.size() == max_actions);
}

TEST_CASE("a game played elsewhere is quick to type") {
  const auto typed = [](const std::string& text) { return parse_history(Game::cantstop, text); };
  CHECK(*typed("start then roll:1111 stop") == *typed("start then roll:1111 2+2 stop"));
  CHECK(typed("start then roll:1111")->size() == 1);
  CHECK(*typed("start then roll:1111 roll:1111 2+2") == *typed("start then roll:1111 roll:1111 2"));
  CHECK(typed("start then roll:3344 6+8 roll:1111 Bust")->current() ==
        typed("start turn=2")->current());
  for (const char* wrong :
       {"bust", "roll:1536 stop", "roll:1111 7", "roll:1111 2", "roll:1536 7+7"}) {
    CHECK_FALSE(typed(std::string("start then ") + wrong));
  }
  CHECK_FALSE(parse_history(Game::slide5, "start then bust"));

  History history = *typed("start then roll:1111");
  CHECK_FALSE(push_typed_action(history, cantstop::bust_without_dice));
  CHECK(history.size() == 1);
}

TEST_CASE("seats are people or levels, and twin computers are numbered") {
  const auto seats = *parse_seats(Game::cantstop, " Zoë , CPU:Hard,cpu:hard,cpu:easy");
  CHECK(names_of(seats) == std::vector<std::string>{"Zoë", "Hard 1", "Hard 2", "Easy"});
  CHECK(to_string(seats[1]) == "cpu:hard");
  CHECK(seats[3].color == SeatColor::blue);
  CHECK_FALSE(parse_seats(Game::cantstop, "Ada,cpu:perfect"));
  CHECK_FALSE(parse_seats(Game::slide5, "Ada"));
}

TEST_CASE("a name is at most twenty columns of plain text") {
  CHECK(parse_name("一二三四五六七八九十"));
  for (const char* const name :
       {"", "一二三四五六七八九十x", "a\x1b[0m", "a\xff", "a,b", "cpu:me", "\u0301"}) {
    CHECK_FALSE(parse_name(name));
  }
}

}  // namespace slidestop

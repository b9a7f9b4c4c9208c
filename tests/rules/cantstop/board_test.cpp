#include "rules/cantstop/board.hpp"

#include <doctest/doctest.h>

namespace slidestop::cantstop {

TEST_CASE("a board says whether a sum played, and why not") {
  const std::array columns{*Column::create(2, {2}), *Column::create(12, {0, 3})};
  Board board = *Board::with_columns(columns, Variant::standard);
  REQUIRE(board.start_turn(Color::red));
  CHECK(*board.move(12) == Step::column_captured);
  CHECK(*board.move(2) == Step::played);
  CHECK(*board.move(2) == Step::tower_on_top);
  for (const int sum : {7, 7, 8}) CHECK(*board.move(sum) == Step::played);
  CHECK(*board.move(9) == Step::no_tower_free);
  CHECK(board.free_towers() == 0);
  CHECK(board.steps_at_stake() == 4);
  CHECK(board.topped_columns() == std::vector{2});

  SUBCASE("commit") {
    REQUIRE(board.commit());
    CHECK(board.column(7)->marker(Color::red) == 2);
    CHECK(board.columns_won(Color::red) == 1);
    CHECK(board.free_towers() == tower_count);
  }
  SUBCASE("revert") {
    REQUIRE(board.revert());
    CHECK(board == *Board::with_columns(columns, Variant::standard));
  }
}

TEST_CASE("a board's calls out of order or out of range are errors") {
  Board board;
  CHECK(board.move(7).error().kind == ErrorKind::out_of_order);
  CHECK(board.commit().error().kind == ErrorKind::out_of_order);
  CHECK(board.revert().error().kind == ErrorKind::out_of_order);
  CHECK(board.start_turn(Color::white).error().kind == ErrorKind::out_of_range);
  REQUIRE(board.start_turn(Color::blue));
  CHECK(board.start_turn(Color::red).error().kind == ErrorKind::out_of_order);
  CHECK(board.move(13).error().kind == ErrorKind::out_of_range);
  CHECK(board.column(1).error().kind == ErrorKind::out_of_range);
}

}  // namespace slidestop::cantstop

#include "rules/cantstop/column.hpp"

#include <doctest/doctest.h>

#include <vector>

namespace slidestop::cantstop {

TEST_CASE("columns 2 to 12 have their lengths, and there are no others") {
  std::vector<int> lengths;
  for (int number = 2; number <= 12; ++number) lengths.push_back(Column::create(number)->length());
  CHECK(lengths == std::vector{3, 5, 7, 9, 11, 13, 11, 9, 7, 5, 3});
  for (const int number : {-7, 1, 13})
    CHECK(Column::create(number).error().kind == ErrorKind::out_of_range);
}

TEST_CASE("a tower starts after the marker, and commit or revert ends it") {
  Column column = *Column::create(5, {2, 3});
  REQUIRE(column.start_tower(Color::red));
  CHECK(column.tower() == 3);
  REQUIRE(column.advance_tower(Color::red));
  CHECK(column.marker(Color::white) == 4);
  SUBCASE("commit") {
    REQUIRE(column.commit(Color::red));
    CHECK(column == *Column::create(5, {4, 3}));
  }
  SUBCASE("revert") {
    column.revert();
    CHECK(column == *Column::create(5, {2, 3}));
  }
}

TEST_CASE("committing on the top square captures the column and clears it") {
  Column column = *Column::create(2, {1, 2});
  REQUIRE(column.start_tower(Color::yellow));
  CHECK_FALSE(column.is_captured());
  CHECK(column.advance_tower(Color::yellow).error().kind == ErrorKind::illegal_action);
  REQUIRE(column.commit(Color::yellow));
  CHECK(column.captured_by() == Color::yellow);
  CHECK(column.marker(Color::red) == 0);
  CHECK(column.start_tower(Color::red).error().kind == ErrorKind::illegal_action);
  column.withdraw(Color::yellow);
  CHECK(column.is_captured());
}

TEST_CASE("in the jump variant a step goes over every marker in its way") {
  Column column = *Column::create(7, {0, 1, 2, 4});
  REQUIRE(column.start_tower(Color::red, Variant::jump));
  CHECK(column.tower() == 3);
  REQUIRE(column.advance_tower(Color::red, Variant::jump));
  CHECK(column.tower() == 5);
}

TEST_CASE("a column's calls out of order are errors") {
  Column column = *Column::create(6);
  CHECK(column.advance_tower(Color::red).error().kind == ErrorKind::out_of_order);
  CHECK(column.commit(Color::red).error().kind == ErrorKind::out_of_order);
  CHECK(column.start_tower(Color::white).error().kind == ErrorKind::out_of_range);
  REQUIRE(column.start_tower(Color::red));
  CHECK(column.start_tower(Color::red).error().kind == ErrorKind::out_of_order);
  CHECK(column.commit(Color::white).error().kind == ErrorKind::out_of_range);
}

}  // namespace slidestop::cantstop

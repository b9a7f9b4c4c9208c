#include "rules/cantstop/player.hpp"

#include <doctest/doctest.h>

namespace slidestop::cantstop {

TEST_CASE("a player has a name, a colour and the columns that colour has won") {
  const std::array columns{*Column::create(12, {0, 3}), *Column::create(2, {3}),
                           *Column::create(3, {0, 5}), *Column::create(7, {0, 12})};
  const Board board = *Board::with_columns(columns, Variant::standard);
  const Player player("Bo", Color::yellow, board);
  CHECK(player.name() == "Bo");
  CHECK(player.color() == Color::yellow);
  CHECK(player.columns_won() == std::vector{3, 12});
  CHECK(Player("Cy", Color::green, board).columns_won().empty());
}

}  // namespace slidestop::cantstop

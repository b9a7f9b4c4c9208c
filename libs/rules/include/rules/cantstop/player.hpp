#pragma once

#include <string>
#include <vector>

#include "rules/cantstop/board.hpp"
#include "rules/cantstop/color.hpp"

namespace slidestop::cantstop {

/// A line of the scoreboard. Names are kept out of `State`, so that it stays small and cheap to
/// copy.
class Player {
 public:
  /// The player who has that colour on the board.
  Player(std::string name, Color color, const Board& board);

  const std::string& name() const { return name_; }
  Color color() const { return color_; }

  /// The numbers of the columns won, lowest first.
  const std::vector<int>& columns_won() const { return columns_won_; }

 private:
  std::string name_;
  Color color_;
  std::vector<int> columns_won_;
};

}  // namespace slidestop::cantstop

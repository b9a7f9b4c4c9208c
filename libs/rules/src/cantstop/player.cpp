#include "rules/cantstop/player.hpp"

#include <utility>

namespace slidestop::cantstop {

Player::Player(std::string name, Color color, const Board& board)
    : name_(std::move(name)), color_(color) {
  for (const Column& column : board.columns()) {
    if (column.captured_by() == color) columns_won_.push_back(column.number());
  }
}

}  // namespace slidestop::cantstop

#include "rules/cantstop/board.hpp"

#include <algorithm>

namespace slidestop::cantstop {
namespace {

Error no_turn_started() { return {ErrorKind::out_of_order, "no turn has been started"}; }

bool is_column(int number) { return number >= first_column && number <= last_column; }

}  // namespace

Board::Board(Variant variant) : variant_(variant) {
  int number = first_column;
  for (Column& column : columns_) column = *Column::create(number++);
}

Result<Board> Board::with_columns(std::span<const Column> columns, Variant variant) {
  Board board(variant);
  for (const Column& column : columns) board.columns_[column.number() - first_column] = column;
  if (board.free_towers() < 0) {
    return failure(ErrorKind::impossible_position,
                   plural("{count} tower is on the board, but there are only 3",
                          "{count} towers are on the board, but there are only 3",
                          tower_count - board.free_towers()));
  }
  return board;
}

Result<Column> Board::column(int number) const {
  if (!is_column(number)) return Column::create(number).error();
  return columns_[number - first_column];
}

int Board::free_towers() const {
  return tower_count - static_cast<int>(std::ranges::count_if(columns_, &Column::has_tower));
}

int Board::columns_won(Color player) const {
  return static_cast<int>(std::ranges::count(columns_, player, &Column::captured_by));
}

int Board::steps_at_stake() const {
  int steps = 0;
  for (const Column& column : columns_) {
    if (player_ && column.has_tower()) steps += column.tower() - column.marker(*player_);
  }
  return steps;
}

std::vector<int> Board::topped_columns() const {
  std::vector<int> numbers;
  for (const Column& column : columns_) {
    if (column.tower() == column.length()) numbers.push_back(column.number());
  }
  return numbers;
}

Result<> Board::start_turn(Color player) {
  if (player_) return Error{ErrorKind::out_of_order, "the last turn has not ended"};
  if (player_of(player) >= max_players) {
    return Error{ErrorKind::out_of_range, "only red, yellow, green and blue take turns"};
  }
  player_ = player;
  return {};
}

Result<Step> Board::move(int sum) {
  if (!player_) return no_turn_started();
  if (!is_column(sum)) return column(sum).error();
  Column& target = columns_[sum - first_column];
  if (target.is_captured()) return Step::column_captured;
  if (target.tower() == target.length()) return Step::tower_on_top;
  if (!target.has_tower() && free_towers() == 0) return Step::no_tower_free;
  const auto moved = target.has_tower() ? target.advance_tower(*player_, variant_)
                                        : target.start_tower(*player_, variant_);
  if (!moved) return moved.error();
  return Step::played;
}

Result<> Board::commit() {
  if (!player_) return no_turn_started();
  for (Column& column : columns_) {
    if (!column.has_tower()) continue;
    if (auto committed = column.commit(*player_); !committed) return committed;
  }
  player_.reset();
  return {};
}

Result<> Board::revert() {
  if (!player_) return no_turn_started();
  for (Column& column : columns_) column.revert();
  player_.reset();
  return {};
}

void Board::withdraw(Color player) {
  for (Column& column : columns_) column.withdraw(player);
}

}  // namespace slidestop::cantstop

#include "rules/cantstop/board.hpp"

#include <algorithm>

namespace slidestop::cantstop {
namespace {

Error no_turn_started() { return {ErrorKind::out_of_order, "no turn has been started"}; }

bool is_column(int number) { return number >= first_column && number <= last_column; }

/// `tower` is the square of the column's tower, or 0.
Step step_in(const Column& column, int tower, int free_towers) {
  if (column.is_captured()) return Step::column_captured;
  if (tower == column.length()) return Step::tower_on_top;
  return tower == 0 && free_towers == 0 ? Step::no_tower_free : Step::played;
}

const std::array<Column, column_count>& empty_columns() {
  static const auto columns = [] {
    std::array<Column, column_count> empty;
    int number = first_column;
    for (Column& column : empty) column = *Column::create(number++);
    return empty;
  }();
  return columns;
}

}  // namespace

Board::Board(Variant variant) : columns_(empty_columns()), variant_(variant) {}

Result<Board> Board::with_columns(std::span<const Column> columns, Variant variant) {
  Board board(variant);
  for (const Column& column : columns) board.columns_[column.number() - first_column] = column;
  board.free_towers_ = static_cast<std::int8_t>(
      tower_count - std::ranges::count_if(board.columns_, &Column::has_tower));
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

int Board::columns_won(Color player) const {
  if (player_of(player) >= max_players) return 0;
  int won = 0;
  for (int index = 0; index < column_count; ++index) {
    won += columns_[index].marker(player) == column_length(first_column + index) ? 1 : 0;
  }
  return won;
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

std::array<Step, 2> Board::steps_for(int first_sum, int second_sum) const {
  std::array steps{Step::no_tower_free, Step::no_tower_free};
  if (!player_) return steps;
  int free_towers = this->free_towers();
  if (is_column(first_sum)) {
    const Column& column = columns_[first_sum - first_column];
    steps[0] = step_in(column, column.tower(), free_towers);
    if (steps[0] == Step::played && !column.has_tower()) --free_towers;
  }
  if (is_column(second_sum)) {
    const Column& column = columns_[second_sum - first_column];
    const bool has_moved = second_sum == first_sum && steps[0] == Step::played;
    steps[1] = step_in(column, has_moved ? column.next_square(*player_, variant_) : column.tower(),
                       free_towers);
  }
  return steps;
}

Result<Step> Board::move(int sum) {
  if (!player_) return no_turn_started();
  if (!is_column(sum)) return column(sum).error();
  Column& target = columns_[sum - first_column];
  const Step step = step_in(target, target.tower(), free_towers_);
  if (step != Step::played) return step;
  if (!target.has_tower()) --free_towers_;
  const auto moved = target.has_tower() ? target.advance_tower(*player_, variant_)
                                        : target.start_tower(*player_, variant_);
  if (!moved) return moved.error();
  return step;
}

Result<> Board::commit() {
  if (!player_) return no_turn_started();
  for (Column& column : columns_) {
    if (!column.has_tower()) continue;
    if (auto committed = column.commit(*player_); !committed) return committed;
  }
  free_towers_ = tower_count;
  player_.reset();
  return {};
}

Result<> Board::revert() {
  if (!player_) return no_turn_started();
  for (Column& column : columns_) column.revert();
  free_towers_ = tower_count;
  player_.reset();
  return {};
}

void Board::withdraw(Color player) {
  for (Column& column : columns_) column.withdraw(player);
}

}  // namespace slidestop::cantstop

#include "rules/cantstop/column.hpp"

#include <fmt/format.h>

#include <utility>

namespace slidestop::cantstop {
namespace {

/// For calls made out of order. These are programming errors, so the text is not translated.
Error column_error(ErrorKind kind, int number, std::string_view problem) {
  return {kind, fmt::format("column {} {}", number, problem)};
}

Error white_is_no_player() {
  return {ErrorKind::out_of_range, "white is the towers, not a player"};
}

}  // namespace

Result<Column> Column::create(int number, const Markers& markers, int tower) {
  if (number < first_column || number > last_column) {
    return failure(
        ErrorKind::out_of_range,
        phrase("column {column} does not exist: columns are 2 to 12", {{"column", number}}));
  }
  Column column;
  column.number_ = static_cast<std::uint8_t>(number);
  const int top = column.length();
  for (int player = 0; player < max_players; ++player) {
    if (markers[player] < 0 || markers[player] > top) {
      return failure(ErrorKind::impossible_position,
                     phrase("column {column} has squares 1 to {top}, so player {player}'s marker "
                            "cannot be on {square}",
                            {{"column", number},
                             {"top", top},
                             {"player", player + 1},
                             {"square", markers[player]}}));
    }
    column.markers_[player] = static_cast<std::uint8_t>(markers[player]);
  }
  if (tower < 0 || tower > top) {
    return failure(
        ErrorKind::impossible_position,
        phrase("column {column} has squares 1 to {top}, so a tower cannot be on {square}",
               {{"column", number}, {"top", top}, {"square", tower}}));
  }
  column.tower_ = static_cast<std::uint8_t>(tower);

  const auto owner = column.captured_by();
  column.is_captured_ = owner.has_value();
  if (owner && column.has_tower())
    return failure(
        ErrorKind::impossible_position,
        phrase("column {column} is captured, so it cannot have a tower", {{"column", number}}));
  for (int player = 0; owner && player < max_players; ++player) {
    if (player == player_of(*owner) || markers[player] == 0) continue;
    return failure(
        ErrorKind::impossible_position,
        phrase("column {column} is captured by player {owner}, so player {player} cannot have a "
               "marker in it",
               {{"column", number}, {"owner", player_of(*owner) + 1}, {"player", player + 1}}));
  }
  return column;
}

std::optional<Color> Column::captured_by() const {
  for (int player = 0; player < max_players; ++player) {
    if (markers_[player] == length()) return color_of(player);
  }
  return std::nullopt;
}

bool Column::has_opponent_on(int square, Color player) const {
  for (int other = 0; other < max_players; ++other) {
    if (square > 0 && other != player_of(player) && markers_[other] == square) return true;
  }
  return false;
}

Result<> Column::start_tower(Color player, Variant variant) {
  if (is_captured()) return column_error(ErrorKind::illegal_action, number_, "is captured");
  if (has_tower()) return column_error(ErrorKind::out_of_order, number_, "already has a tower");
  return step(player, variant);
}

Result<> Column::advance_tower(Color player, Variant variant) {
  if (!has_tower()) return column_error(ErrorKind::out_of_order, number_, "has no tower");
  if (tower_ == length()) {
    return column_error(ErrorKind::illegal_action, number_, "has its tower on the top square");
  }
  return step(player, variant);
}

int Column::next_square(Color player, Variant variant) const {
  int square = (has_tower() ? tower_ : marker(player)) + 1;
  // The loop stops at the top at the latest: a marker there would have captured the column.
  while (variant == Variant::jump && has_opponent_on(square, player)) ++square;
  return square;
}

Result<> Column::step(Color player, Variant variant) {
  if (player_of(player) >= max_players) return white_is_no_player();
  tower_ = static_cast<std::uint8_t>(next_square(player, variant));
  return {};
}

Result<> Column::commit(Color player) {
  if (player_of(player) >= max_players) return white_is_no_player();
  if (!has_tower()) return column_error(ErrorKind::out_of_order, number_, "has no tower");
  is_captured_ = tower_ == length();
  if (is_captured_) markers_ = {};
  markers_[player_of(player)] = std::exchange(tower_, 0);
  return {};
}

void Column::withdraw(Color player) {
  if (player_of(player) < max_players && !is_captured()) markers_[player_of(player)] = 0;
}

}  // namespace slidestop::cantstop

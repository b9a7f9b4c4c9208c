// Turns a described position into a state, refusing what the rules cannot produce.

#include <algorithm>

#include "base/text.hpp"
#include "rules/cantstop/notation.hpp"
#include "rules/cantstop/state.hpp"

namespace slidestop::cantstop {
namespace {

Error impossible(const Phrase& cause) { return failure(ErrorKind::impossible_position, cause); }

Result<> check_players(const Setup& setup) {
  if (setup.players < 1 || setup.players > max_players) {
    return impossible(
        phrase("a game has 1 to 4 players, not {players}", {{"players", setup.players}}));
  }
  if (setup.goal < 1 || setup.goal > highest_goal(1)) {
    return impossible(phrase("the goal is 1 to 5 columns, not {goal}", {{"goal", setup.goal}}));
  }
  if (setup.goal > highest_goal(setup.players)) {
    return impossible(phrase(
        "goal {goal} is too high for {players} players: the most is {most}",
        {{"goal", setup.goal}, {"players", setup.players}, {"most", highest_goal(setup.players)}}));
  }
  if (setup.turn < 0 || setup.turn >= setup.players) {
    return impossible(
        phrase("the turn must be a player from 1 to {players}", {{"players", setup.players}}));
  }
  for (int absent = setup.players; absent < max_players; ++absent) {
    const auto has_marker = [&](const Column::Markers& markers) { return markers[absent] != 0; };
    if (setup.resigned[absent] || std::ranges::any_of(setup.markers, has_marker)) {
      return impossible(phrase("there is no player {player} in a game of {players}",
                               {{"player", absent + 1}, {"players", setup.players}}));
    }
  }
  if (setup.resigned[setup.turn] && std::ranges::count(setup.resigned, true) < setup.players) {
    return impossible(phrase("player {player} has resigned, so it cannot be their turn",
                             {{"player", setup.turn + 1}}));
  }
  return {};
}

Result<> check_column(const Column& column, const Setup& setup) {
  const Color mover = color_of(setup.turn);
  if (column.has_tower() && column.tower() <= column.marker(mover)) {
    return impossible(phrase("the tower in column {column} must be above its player's marker",
                             {{"column", column.number()}}));
  }
  if (setup.variant == Variant::jump && column.has_opponent_on(column.tower(), mover)) {
    return impossible(
        phrase("the tower in column {column} is on an opponent's marker, which it would jump",
               {{"column", column.number()}}));
  }
  for (int player = 0; player < setup.players; ++player) {
    const int square = column.marker(color_of(player));
    if (setup.resigned[player] && square != 0 && !column.is_captured()) {
      return impossible(
          phrase("player {player} has resigned, so they cannot have a marker in column {column}",
                 {{"player", player + 1}, {"column", column.number()}}));
    }
    if (setup.variant != Variant::standard && column.has_opponent_on(square, color_of(player))) {
      return impossible(phrase(
          "two markers share a square in column {column}, which the {variant} variant prevents",
          {{"column", column.number()}, {"variant", name_of(setup.variant)}}));
    }
  }
  return {};
}

Result<Board> checked_board(const Setup& setup) {
  std::array<Column, column_count> columns;
  for (int index = 0; index < column_count; ++index) {
    const auto column =
        Column::create(index + first_column, setup.markers[index], setup.towers[index]);
    if (!column) return column.error();
    if (const auto checked = check_column(*column, setup); !checked) return checked.error();
    columns[index] = *column;
  }
  return Board::with_columns(columns, setup.variant);
}

Result<> check_wins(const Board& board, const Setup& setup) {
  for (int player = 0; player < setup.players; ++player) {
    const int won = board.columns_won(color_of(player));
    if (won < setup.goal) continue;
    if (won >= setup.goal + tower_count) {
      return impossible(plural("player {player} would have won before capturing {count} column",
                               "player {player} would have won before capturing {count} columns",
                               won, {{"player", player + 1}}));
    }
    if (setup.resigned[player])
      return impossible(
          phrase("player {player} has both won and resigned", {{"player", player + 1}}));
    if (player != setup.turn) {
      return impossible(phrase("player {player} has won, so the turn cannot be player {mover}'s",
                               {{"player", player + 1}, {"mover", setup.turn + 1}}));
    }
  }
  return {};
}

}  // namespace

void give_head_start(Setup& setup, int player, int quarters) {
  if (player < 0 || player >= max_players) return;
  for (int index = 0; index < column_count; ++index) {
    Column::Markers& markers = setup.markers[index];
    markers[player] = 0;
    int square = (column_length(index + first_column) * std::clamp(quarters, 0, 2) + 1) / 4;
    const bool can_share = setup.variant == Variant::standard;
    while (!can_share && square > 0 && std::ranges::count(markers, square) > 0) --square;
    markers[player] = square;
  }
}

Result<State> State::create(const Setup& setup) {
  if (const auto checked = check_players(setup); !checked) return checked.error();
  const auto board = checked_board(setup);
  if (!board) return board.error();
  if (const auto checked = check_wins(*board, setup); !checked) return checked.error();

  State state;
  state.board_ = *board;
  state.resigned_ = setup.resigned;
  state.players_ = static_cast<std::uint8_t>(setup.players);
  state.goal_ = static_cast<std::uint8_t>(setup.goal);
  state.turn_ = static_cast<std::uint8_t>(setup.turn);
  state.note_win();
  if (state.is_over()) {
    if (!setup.dice && board->free_towers() == tower_count) return state;
    return impossible(phrase("the game is over, so there can be no towers or dice"));
  }
  if (const auto started = state.board_.start_turn(color_of(setup.turn)); !started) {
    return started.error();
  }
  if (!setup.dice) return state;
  auto rolled = apply(state, Roll{setup.dice});
  if (rolled && !rolled->dice()) {
    return impossible(phrase("the dice {dice} are a bust, so they cannot await a pairing",
                             {{"dice", to_string(*setup.dice)}}));
  }
  return rolled;
}

Setup State::setup() const {
  Setup setup{.players = players_,
              .goal = goal_,
              .variant = variant(),
              .turn = turn_,
              .dice = dice_,
              .resigned = resigned_};
  for (int index = 0; index < column_count; ++index) {
    const Column& column = board_.columns()[index];
    setup.towers[index] = column.tower();
    for (int player = 0; player < players_; ++player) {
      setup.markers[index][player] = column.marker(color_of(player));
    }
  }
  return setup;
}

}  // namespace slidestop::cantstop

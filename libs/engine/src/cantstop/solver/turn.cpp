#include "turn.hpp"

#include <algorithm>

namespace slidestop::cantstop {

namespace {

Situation situation_of(const State& state) {
  const Board& board = state.board();
  Situation situation{.seats = 0, .variant = state.variant()};
  for (std::size_t track = 0; track < track_count; ++track) {
    situation.closed[track] = board.columns()[track].is_captured();
  }
  for (int player = 0; player < state.players(); ++player) {
    if (state.has_resigned(player)) continue;
    const std::uint8_t seat = situation.seats++;
    if (player == state.turn()) situation.mover = seat;
    situation.needed[seat] =
        static_cast<std::uint8_t>(state.goal() - board.columns_won(color_of(player)));
    for (std::size_t track = 0; track < track_count; ++track) {
      const int marker = board.columns()[track].marker(color_of(player));
      situation.markers[seat][track] =
          static_cast<std::uint8_t>(situation.closed[track] ? 0 : marker);
    }
  }
  return situation;
}

Heights towers_of(const Board& board) {
  Heights towers{};
  for (std::size_t track = 0; track < track_count; ++track) {
    towers[track] = static_cast<std::uint8_t>(board.columns()[track].tower());
  }
  return towers;
}

}  // namespace

Turn::Turn(const State& state)
    : situation(situation_of(state)),
      paths(situation),
      climb(paths.climb_at(towers_of(state.board()))) {
  for (int player = 0, seat = 0; player < state.players(); ++player) {
    if (!state.has_resigned(player)) player_in_seat[seat++] = player;
  }
}

Climb Turn::after(Play play) const {
  Climb reached = climb;
  for (const int column : columns_of(play)) {
    reached = paths.step(reached, track_of(column)).value_or(reached);
  }
  return reached;
}

int Turn::square(std::size_t track) const {
  return std::max(paths.towers_at(climb)[track], situation.markers[situation.mover][track]);
}

bool Turn::wins(const Climb& reached) const {
  return paths.can_stop(reached) && reached.tops() >= situation.needed[situation.mover];
}

bool is_first_roll(const State& state) {
  return !state.dice() && state.board().free_towers() == tower_count;
}

SmallList<int, 2> columns_of(Play play) {
  SmallList<int, 2> columns;
  columns.push_back(play.first);
  if (play.second != 0) columns.push_back(play.second);
  return columns;
}

}  // namespace slidestop::cantstop

#include "turn.hpp"

namespace slidestop::cantstop {

Turn::Turn(const State& state) : situation{.seats = 0, .variant = state.variant()} {
  const auto& columns = state.board().columns();
  Heights towers{};
  for (std::size_t track = 0; track < track_count; ++track) {
    situation.closed[track] = columns[track].is_captured();
    towers[track] = static_cast<std::uint8_t>(columns[track].tower());
  }
  for (int player = 0; player < state.players(); ++player) {
    if (state.has_resigned(player)) continue;
    const std::uint8_t seat = situation.seats++;
    const Color color = color_of(player);
    player_in_seat[seat] = player;
    if (player == state.turn()) situation.mover = seat;
    situation.needed[seat] =
        static_cast<std::uint8_t>(state.goal() - state.board().columns_won(color));
    for (std::size_t track = 0; track < track_count; ++track) {
      if (situation.closed[track]) continue;
      situation.markers[seat][track] = static_cast<std::uint8_t>(columns[track].marker(color));
    }
  }
  paths = TowerPaths(situation);
  climb = paths.climb_at(towers);
}

Climb Turn::after(Play play) const {
  Climb reached = climb;
  for (const int column : columns_of(play)) {
    reached = paths.step(reached, track_of(column)).value_or(reached);
  }
  return reached;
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

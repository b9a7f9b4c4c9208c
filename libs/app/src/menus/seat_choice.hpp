#pragma once

#include <array>
#include <memory>
#include <vector>

#include "app/core/menu.hpp"

namespace slidestop::app {

/// The seats of a game that is being set up.
struct Seating {
  std::vector<Seat> seats;
  bool allows_head_starts = false;
  bool allows_guests = false;
  std::array<int, max_seats> head_starts{};

  /// The last person in each seat, restored when the seat is switched back from a computer.
  std::array<Seat, max_seats> people{};

  /// Puts `newcomer` in a seat. The seat keeps its colour, and takes a person's saved head start.
  void seat(const App& app, int player, const Seat& newcomer);
};

/// A seat reserved for a remote player.
Seat guest_seat();

/// Who takes a seat that is added: someone of the household who has none, or else a rival.
Seat newcomer_for(const App& app, const Seating& seating);

/// The row for one seat. Arrows cycle through the candidates, typing enters a person's name, and
/// Enter opens the seat's menu.
Row seat_row(const App& app, const std::shared_ptr<Seating>& seating, int player);

}  // namespace slidestop::app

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

  /// Who last sat in each place, for when a computer gives it back.
  std::array<std::string, max_seats> people{};

  /// The seat keeps its colour, and a person brings their own head start.
  void seat(const App& app, int player, const Seat& newcomer);
};

/// A seat that is kept free for someone on another computer.
Seat guest_seat();

/// Arrows step through everyone who could sit there, typing seats a person of that name, and Enter
/// shows all the choices.
Row seat_row(const App& app, const std::shared_ptr<Seating>& seating, int player);

}  // namespace slidestop::app

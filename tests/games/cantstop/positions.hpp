#pragma once

#include <string>

#include "rules/record.hpp"
#include "tutor/turn.hpp"

namespace slidestop::cantstop::ui {

/// Player 1 has two columns. Playing 7 and 10 takes a third, and 8 is closed.
inline const std::string about_to_win =
    "3,2,0,4,11,12,0,2,0,1,0/0,0,7,3,0,8,11,2,0,0,1 then roll:3446";

inline Position position_at(const std::string& text) {
  return parse_history(Game::cantstop, text)->current();
}

inline State state_at(const std::string& text) { return state_of(position_at(text)); }

inline Record record_of(const std::string& text, std::string_view seats = "Ada,Ben") {
  return {.history = *parse_history(Game::cantstop, text),
          .seats = *parse_seats(Game::cantstop, seats)};
}

}  // namespace slidestop::cantstop::ui

#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "rules/game.hpp"

namespace slidestop {

struct Puzzle {
  enum class Task : std::uint8_t {
    win,           ///< Slide-5: win within `moves` of your own, against the best defence.
    defend,        ///< Slide-5: find the only move that does not lose by force.
    roll_or_stop,  ///< Can't Stop
    pairing,       ///< Can't Stop. With two `moves`, the choice to roll or stop follows.
  };
  enum class Difficulty : std::uint8_t { easy, medium, hard };

  std::string id;  ///< One lower-case word. Never changes: it is the key of saved progress.
  Task task = Task::win;
  Difficulty difficulty = Difficulty::easy;
  Position position;
  Action answer;  ///< The one first action that works.
  int moves = 1;  ///< The player's own actions, including the first.
};

constexpr std::string_view name_of(Puzzle::Difficulty difficulty) {
  return std::array{"easy", "medium", "hard"}.at(static_cast<std::size_t>(difficulty));
}

// The compiled-in puzzles, from easy to hard.
namespace slide5 {
std::vector<Puzzle> puzzles();
}
namespace cantstop {
std::vector<Puzzle> puzzles();
}

inline std::vector<Puzzle> puzzles(Game game) {
  switch (game) {
    case Game::slide5: return slide5::puzzles();
    case Game::cantstop: break;
  }
  return cantstop::puzzles();
}

}  // namespace slidestop

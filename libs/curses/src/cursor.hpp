#pragma once

#include <string>
#include <vector>

#include "description.hpp"

namespace slidestop::terminal {

/// Where the terminal will write next, and the fewest bytes that change it.
class Cursor {
 public:
  /// About how many bytes the move takes.
  int cost_of(int x, int y) const;

  /// Adds to `bytes`.
  void move_to(int x, int y, std::string& bytes);

  void advance(int columns) { x_ += columns; }

  /// We cannot be sure where it is, so the next move must name its place.
  void lose() { y_ = lost; }

 private:
  /// Moves in one direction. Each is worked out when it is first used.
  class Steps {
   public:
    Steps(const char* one, const char* many) : one_(capability(one)), many_(capability(many)) {}

    /// Empty if the terminal has no such move.
    const std::string& of(int count);

   private:
    std::string one_;
    std::string many_;
    std::vector<std::string> known_;
  };

  static constexpr int lost = -1;

  int x_ = 0;
  int y_ = lost;
  std::string place_ = capability("cup");
  Steps up_{"cuu1", "cuu"};
  Steps down_{"cud1", "cud"};
  Steps left_{"cub1", "cub"};
  Steps right_{"cuf1", "cuf"};
};

}  // namespace slidestop::terminal

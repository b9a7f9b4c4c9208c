#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "solved_cases.hpp"

namespace slidestop::slide5 {

/// A temporary folder, removed with its contents by the destructor.
class TempFolder {
 public:
  TempFolder();
  TempFolder(const TempFolder&) = delete;
  TempFolder& operator=(const TempFolder&) = delete;
  ~TempFolder();

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

/// A cache folder whose table is correct only for full boards, which stay full. The other layers
/// are dummies that make the table complete. Built once, in under a second.
const std::filesystem::path& full_board_table();

/// The first full board, in a seeded order, that passes the test.
template <typename Test>
State find_full_board(Test test) {
  for (Random random(1);;) {
    const auto mine = static_cast<Cells>(random.below(cell_bit(cell_count)));
    const auto state = State::from_chips(mine, mine ^ (cell_bit(cell_count) - 1), Side::x);
    if (state && !state->winner() && !wins_within(Board::of(*state), 5) && test(Board::of(*state)))
      return *state;
  }
}

const std::vector<SolvedCase>& solved_cases();

std::string bytes_of(const std::filesystem::path& file);
void put_bytes(const std::filesystem::path& file, std::string_view bytes);

}  // namespace slidestop::slide5

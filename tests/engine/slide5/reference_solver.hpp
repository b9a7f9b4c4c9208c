#pragma once

#include <cstdint>
#include <map>
#include <vector>

namespace slidestop::slide5 {

/// Solves a small board one position at a time. It shares no code with the real solver, and knows
/// nothing of mirrors or bit planes.
class ReferenceSolver {
 public:
  struct Entry {
    std::int8_t value = 0;    ///< For the mover: 1, 0 or -1.
    std::uint8_t rounds = 0;  ///< Of a win.
    bool legal = false;
  };

  /// Solves the boards that hold at least `fewest_chips`.
  ReferenceSolver(int side, int chip_limit, int fewest_chips);

  /// By occupied cells, and then by the mover's cells.
  const std::map<unsigned, std::vector<Entry>>& results() const { return results_; }

  int penalties() const { return penalties_; }

 private:
  struct Chips {
    unsigned mine;
    unsigned theirs;
  };

  bool is_joined_up(unsigned occupied) const;
  bool has_line(unsigned chips) const;
  Chips after(Chips chips, const std::vector<int>& lane) const;
  void solve(unsigned occupied);
  bool settle(unsigned occupied, std::vector<unsigned>& open, int value, int round);

  int chip_limit_;
  std::vector<std::vector<int>> lanes_;
  std::vector<unsigned> lines_;
  std::map<unsigned, std::vector<Entry>> results_;
  int penalties_ = 0;
};

}  // namespace slidestop::slide5

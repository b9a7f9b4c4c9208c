#include <doctest/doctest.h>

#include <set>

#include "engine/puzzle.hpp"
#include "slide5/play/move_choice.hpp"
#include "solved_cases.hpp"

namespace slidestop::slide5 {
namespace {

TEST_CASE("there are over 200 different puzzles, of every kind, from easy to hard") {
  const std::vector<Puzzle> all = puzzles();
  std::set<std::string> names;
  std::set<std::uint64_t> boards;
  std::set<std::pair<Puzzle::Task, int>> kinds;
  for (const Puzzle& puzzle : all) {
    const Board board = Board::of(std::get<State>(puzzle.position));
    names.insert(puzzle.id);
    boards.insert(std::min(board.key(), mirrored(board).key()));
    kinds.insert({puzzle.task, puzzle.moves});
  }
  CHECK(all.size() > 200);
  CHECK(names.size() == all.size());
  CHECK(boards.size() == all.size());
  CHECK(kinds.size() == 6);
  CHECK(std::ranges::is_sorted(all, {}, &Puzzle::difficulty));
}

// Each position comes from replaying a game, so it is reachable.
TEST_CASE("each puzzle is proven again: its answer works, and no other move does") {
  constexpr int horizon = 9;
  for (const Puzzle& puzzle : puzzles()) {
    INFO(puzzle.id);
    const Proofs proofs = prove_moves(Board::of(std::get<State>(puzzle.position)), horizon);
    const int answer = lane_played(puzzle.answer);
    const bool to_win = puzzle.task == Puzzle::Task::win;
    const int needed = to_win ? 1 : 0;
    CHECK(lanes_where(all_lanes, [&](int lane) { return proof_rank(proofs[lane]) >= needed; }) ==
          1U << answer);
    CHECK(
        proofs[answer] ==
        (to_win ? std::optional(Proof{Proof::Outcome::win, 2 * puzzle.moves - 1}) : std::nullopt));
  }
}

}  // namespace
}  // namespace slidestop::slide5

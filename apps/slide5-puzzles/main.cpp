// Prints the Slide-5 puzzles, which it finds in seeded games between the weaker levels.

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "slide5/play/levels.hpp"

namespace slidestop::slide5 {
namespace {

/// A kind of puzzle, and how many more of it are wanted.
struct Quota {
  std::string_view task;
  int depth;  ///< The winner's own moves: the player's, or the opponent's after a wrong defence.
  std::string_view difficulty;
  int wanted;
  std::vector<std::string> lines{};
};

struct Finding {
  std::string_view task;
  int depth;
  int lane;
};

/// A position where search finds just one move that wins, or just one that does not lose.
std::optional<Finding> find_puzzle(Board board, int horizon) {
  const Proofs proofs = prove_moves(board, horizon);
  const int lane = std::countr_zero(best_by_proof(proofs));
  const auto others = [&](auto test) {
    return any_lane(all_lanes & ~(1U << lane),
                    [&](int other) { return test(proof_rank(proofs[other])); });
  };
  const auto moves = [&](int each) { return proofs[each].value_or(Proof{}).moves.value_or(0); };
  if (proof_rank(proofs[lane]) > 0 && !others([](int rank) { return rank > 0; })) {
    return Finding{"win", (moves(lane) + 1) / 2, lane};
  }
  if (proofs[lane] || others([](int rank) { return rank == 0; })) return std::nullopt;
  int longest = 0;
  for (int other = 0; other < slot_count; ++other) longest = std::max(longest, moves(other));
  return Finding{"defend", longest / 2, lane};
}

/// Checks that no other move wins more slowly, and that a defence does not lose more slowly.
bool table_agrees(Board board, const Finding& finding, SolvedTable& table) {
  const Outcomes outcomes = table.outcomes(board);
  const Proof::Outcome expected =
      finding.task == "win" ? Proof::Outcome::win : Proof::Outcome::draw;
  return outcomes[finding.lane] == expected && std::ranges::count(outcomes, expected) == 1;
}

/// Made from the board, so that a puzzle keeps its name if the collection is remade.
std::string name_for(Board board) {
  Random random(board.key());
  std::string name;
  for (int syllable = 0; syllable < 4; ++syllable) {
    name += "bdfgklmnprstvz"[random.below(14)];
    name += "aeiou"[random.below(5)];
  }
  return name;
}

class Collector {
 public:
  explicit Collector(SolvedTable& table) : table_(table) {}

  bool is_complete() const {
    return std::ranges::all_of(quotas_, [](const Quota& quota) { return quota.wanted == 0; });
  }

  /// Takes at most one puzzle from a game, so that no two are alike.
  void search_game(Random& random) {
    std::string game = "start then";
    Board board;
    const auto play = std::array{play_easy, play_medium, play_hard}[random.below(3)];
    for (int move = 0; move < 40; ++move) {
      if (move >= 8 && consider(board, game)) return;
      const int lane = play(board, random);
      const Successors next(board);
      if (!has_lane(next.continuing(), lane)) return;
      board = next[lane];
      game += fmt::format(" {}", lane + 1);
    }
  }

  void print() const {
    fmt::print("# Slide-5 puzzles, version 1, made by slide5-puzzles.\n");
    fmt::print("# name, task, difficulty, moves, answer, and the game that leads there\n");
    for (const Quota& quota : quotas_) {
      for (const std::string& line : quota.lines) fmt::print("{}\n", line);
    }
  }

 private:
  /// Shrinks as the quotas of deep puzzles fill, which speeds up the search for the rest.
  int horizon() const {
    int moves = 1;
    for (const Quota& quota : quotas_) {
      if (quota.wanted > 0)
        moves = std::max(moves, 2 * quota.depth - (quota.task == "win" ? 1 : 0));
    }
    return moves;
  }

  bool consider(Board board, const std::string& game) {
    const std::optional<Finding> found = find_puzzle(board, horizon());
    if (!found) return false;
    const auto quota = std::ranges::find_if(quotas_, [&](const Quota& each) {
      return each.task == found->task && each.depth == found->depth && each.wanted > 0;
    });
    const std::uint64_t key = std::min(board.key(), mirrored(board).key());
    if (quota == quotas_.end() || !table_agrees(board, *found, table_)) return false;
    if (!taken_.insert(key).second) return false;
    --quota->wanted;
    quota->lines.push_back(fmt::format("{}\t{}\t{}\t{}\t{}\t{}", name_for(board), found->task,
                                       quota->difficulty, found->task == "win" ? found->depth : 1,
                                       found->lane + 1, game));
    return true;
  }

  SolvedTable& table_;
  std::set<std::uint64_t> taken_;
  std::vector<Quota> quotas_{
      {"win", 1, "easy", 45},      {"defend", 1, "easy", 35}, {"win", 2, "medium", 45},
      {"defend", 2, "medium", 30}, {"win", 3, "medium", 40},  {"defend", 3, "hard", 25},
      {"win", 4, "hard", 40},      {"defend", 4, "hard", 10}, {"win", 5, "hard", 30}};
};

}  // namespace
}  // namespace slidestop::slide5

int main(int argc, char** argv) {
  using namespace slidestop;
  slide5::SolvedTable table(argc == 2 ? slide5::table_location(argv[1]) : "");
  if (!table.ready()) {
    fmt::print(stderr, "usage: slide5-puzzles CACHE_FOLDER, after `slide5 solve`\n");
    return 2;
  }
  slide5::Collector collector(table);
  Random random(1);
  while (table.intact() && !collector.is_complete()) collector.search_game(random);
  if (!table.intact()) {
    fmt::print(stderr, "the table is damaged: `slide5 solve` mends it\n");
    return 1;
  }
  collector.print();
}

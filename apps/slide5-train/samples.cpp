#include "samples.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include "base/random.hpp"
#include "os/parallel.hpp"
#include "slide5/search/network.hpp"

namespace slidestop::slide5 {
namespace {

class SampleGenerator {
 public:
  SampleGenerator(const Solution& solution, std::uint64_t seed, std::span<Sample> out)
      : solution_(solution), random_(seed), out_(out) {}

  void fill() {
    while (!out_.empty()) play_game();
  }

 private:
  /// There are few early positions, and the opening book knows them, so several games share each.
  static constexpr int opening_moves = 7;
  static constexpr int games_per_opening = 4;

  void play_game() {
    std::optional<Sample> opening = solution_.label({});
    for (int move = 0; move < opening_moves && opening; ++move) {
      if (random_.below(32) == 0) keep(*opening);
      opening = step(*opening, 0);
    }
    for (int game = 0; game < games_per_opening && opening; ++game) {
      // Drawn games linger on crowded boards, so they are cut short.
      const int moves = 12 + random_.below(16);
      std::optional<Sample> now = opening;
      for (int move = 0; move < moves && (now = step(*now, 0)); ++move) {
        keep(*now);
        play_side_line(*now);
      }
    }
  }

  void play_side_line(const Sample& from) {
    for (auto now = step(from, 1); now; now = step(*now, 0.25)) {
      keep(*now);
      if (random_.below(5) < 2) return;
    }
  }

  /// Plays a move that keeps the result or, with `random_move_chance`, any move. Skips moves that
  /// end the game or let the opponent win at once, because the search needs no help with those.
  std::optional<Sample> step(const Sample& from, double random_move_chance) {
    const int least = random_.fraction() < random_move_chance ? 0 : from.best_result();
    const Successors next(from.board);
    for (LaneSet untried = next.continuing(); untried != 0;) {
      const int lane = random_.below(slot_count);
      if (!has_lane(untried, lane)) continue;
      untried &= ~(1U << lane);
      const Board board = next[lane];
      if (from.result(lane) < least || Successors(board).winning() != 0) continue;
      return solution_.label(net::is_canonical(board) ? board : mirrored(board));
    }
    return std::nullopt;
  }

  void keep(const Sample& sample) {
    if (out_.empty()) return;
    out_.front() = sample;
    out_ = out_.subspan(1);
  }

  const Solution& solution_;
  Random random_;
  std::span<Sample> out_;
};

}  // namespace

std::vector<Sample> make_samples(const Solution& solution, std::size_t count) {
  constexpr std::size_t run = 1 << 20;
  std::vector<Sample> samples(count);
  os::parallel_for((count + run - 1) / run, {}, [&] {
    return [&](std::size_t number) {
      const std::size_t first = number * run;
      SampleGenerator(solution, number, {&samples[first], std::min(run, count - first)}).fill();
    };
  });
  return samples;
}

}  // namespace slidestop::slide5

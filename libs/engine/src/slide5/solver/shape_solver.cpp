#include "slide5/solver/shape_solver.hpp"

#include <algorithm>
#include <bit>

namespace slidestop::slide5 {
namespace {

/// The rounds computed on whole planes before `RetrogradeSolver` takes over.
constexpr unsigned plane_rounds = quick_rounds + 1;

/// The bits of a block in which all the colouring bits of `low_mask` have this colour.
void fill_where_all(unsigned low_mask, bool colour, Block& block) {
  block = Block{};
  for (unsigned low = low_mask; low < 1U << low_bits; low = (low + 1) | low_mask) {
    set_bit({&block, 1}, colour ? low : low ^ low_mask);
  }
}

/// Indexed by the block number's popcount: the bits in which neither colour has too many chips.
std::array<Block, 18> legal_bits(unsigned chips, unsigned chip_limit) {
  const auto limit = static_cast<int>(chip_limit);
  std::array<Block, 18> legal{};
  for (std::size_t high = 0; high < legal.size(); ++high) {
    for (int ones = static_cast<int>(chips) - limit; ones <= limit; ++ones) {
      add_bits<BaselineCode>(legal[high], block_with_ones(ones - static_cast<int>(high)));
    }
  }
  return legal;
}

}  // namespace

ShapeSolver::ShapeSolver(const Geometry& geometry, Simd simd, const Layer& layer,
                         const Layer& above)
    : geometry_(geometry),
      simd_(simd),
      layer_(layer),
      above_(above),
      open_(layer.blocks_per_plane()),
      trapped_(open_.size()),
      found_(open_.size()),
      scratch_(open_.size()) {}

std::vector<SlowWin> ShapeSolver::solve(std::size_t number, const std::stop_token& stop) {
  begin(number);
  std::ranges::copy(found_, wins_.begin());
  find_trapped();
  for (const PlaneMove& move : growing_) {
    move.fold(simd_, Role::attacker, above_.losses(above_.number_of(move.result())), found_,
              scratch_);
  }
  find_wins();
  if (sliding_.empty()) {
    find_losses();
    return {};
  }
  for (unsigned round = 1; round < plane_rounds; ++round) {
    find_losses();
    find_wins();
    if (stop.stop_requested()) return {};
  }
  for_each_vector(
      simd_,
      [](auto& may_win, auto& open, auto& wins, auto& trapped, auto& losses) SIMD_KERNEL {
        may_win = open & ~wins;
        trapped &= ~losses;
      },
      scratch_, open_, wins_, trapped_, losses_);
  const RetrogradeSolver retrograde(geometry_, shape_, {wins_, losses_, scratch_, trapped_});
  return retrograde.solve(simd_, newest_wins(), plane_rounds);
}

void ShapeSolver::restore_losses(std::size_t number) {
  begin(number);
  find_trapped();
  find_losses();
}

/// Marks the finished games that the attacker has won: in `found_` with the attacker to move, and
/// in `losses_` with the defender to move. If both have five, the side that has just moved wins.
void ShapeSolver::begin(std::size_t number) {
  shape_ = layer_.shapes()[number];
  wins_ = layer_.wins(number);
  losses_ = layer_.losses(number);
  growing_.clear();
  sliding_.clear();
  for (const LaneCells& lane : geometry_.lanes()) {
    const PlaneMove move(geometry_, shape_, lane);
    (move.result() == shape_ ? sliding_ : growing_).push_back(move);
  }

  mark_fives(true, losses_);
  mark_fives(false, scratch_);
  const auto chips = static_cast<unsigned>(std::popcount(shape_));
  const auto legal = legal_bits(chips, geometry_.chip_limit());
  run_with(simd_, [&]<class Code>(Code) SIMD_KERNEL {
    for (std::size_t i = 0; i < open_.size(); ++i) {
      const Block& allowed = legal[static_cast<std::size_t>(std::popcount(i))];
      SIMD_UNROLL
      for (std::size_t part = 0; part < vectors_per_block<Code>; ++part) {
        const auto alive = vectors_at<Code>(allowed)[part] & ~vectors_at<Code>(scratch_[i])[part];
        const auto lost = vectors_at<Code>(losses_[i])[part];
        vectors_at<Code>(open_[i])[part] = alive & ~lost;
        vectors_at<Code>(found_[i])[part] = alive & lost;
      }
    }
  });
}

void ShapeSolver::mark_fives(bool colour, Plane fives) const {
  std::ranges::fill(fives, Block{});
  const BitList order = geometry_.cell_order(shape_);
  for (const Shape line : geometry_.lines()) {
    if ((line & ~shape_) != 0) continue;
    const std::uint32_t bits = colouring_of(line, order);
    Block within{};
    fill_where_all(bits & ((1U << low_bits) - 1), colour, within);
    const std::size_t high = bits >> low_bits;
    run_with(simd_, [&]<class Code>(Code) SIMD_KERNEL {
      for (std::size_t i = high; i < fives.size(); i = (i + 1) | high) {
        add_bits<Code>(fives[colour ? i : i ^ high], within);
      }
    });
  }
}

void ShapeSolver::find_trapped() {
  trapped_ = open_;
  for (const PlaneMove& move : growing_) {
    move.fold(simd_, Role::defender, above_.wins(above_.number_of(move.result())), trapped_,
              scratch_);
  }
}

/// Adds to the wins, and leaves only the new ones in `found_`.
void ShapeSolver::find_wins() {
  for (const PlaneMove& move : sliding_)
    move.fold(simd_, Role::attacker, losses_, found_, scratch_);
  for_each_vector(
      simd_,
      [](auto& found, auto& open, auto& wins) SIMD_KERNEL {
        found &= open & ~wins;
        wins |= found;
      },
      found_, open_, wins_);
}

void ShapeSolver::find_losses() {
  found_ = trapped_;
  for (const PlaneMove& move : sliding_) move.fold(simd_, Role::defender, wins_, found_, scratch_);
  for_each_vector(
      simd_,
      []<class Words>(Words& losses, Words& found) SIMD_KERNEL {
        losses |= found;
        found = Words{};
      },
      losses_, found_);
}

std::vector<std::uint32_t> ShapeSolver::newest_wins() const {
  std::vector<std::uint32_t> colourings;
  for (std::uint32_t word = 0; word < found_.size() * 4; ++word) {
    for (std::uint64_t bits = found_[word / 4].words[word % 4]; bits != 0; bits &= bits - 1) {
      colourings.push_back(word * 64 + static_cast<std::uint32_t>(std::countr_zero(bits)));
    }
  }
  return colourings;
}

}  // namespace slidestop::slide5

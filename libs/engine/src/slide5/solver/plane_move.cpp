#include "slide5/solver/plane_move.hpp"

#include <algorithm>
#include <bit>

namespace slidestop::slide5 {
namespace {

using Exchange = PlaneMove::Exchange;

constexpr unsigned nowhere = 31;

/// Exchanges low bit `Low` of the colouring with the high bit that tells `zero` from `one`:
///
///     zero  a b c d e f g h          a A c C e E g G
///     one   A B C D E F G H    ->    b B d D f F h H     (Low = 0)
template <unsigned Low, class Words>
SIMD_KERNEL inline void exchange_pair(Words& zero, Words& one) {
  const Words first = zero;
  if constexpr (Low < 6) {
    constexpr unsigned shift = 1U << Low;
    constexpr std::uint64_t where_low_is_zero = ~std::uint64_t{0} / ((1ULL << shift) + 1);
    const Words differing = ((zero >> shift) ^ one) & where_low_is_zero;
    one ^= differing;
    zero ^= differing << shift;
  } else if constexpr (Low == 6 && lanes_in<Words> == 2) {
    zero = __builtin_shufflevector(first, one, 0, 2);
    one = __builtin_shufflevector(first, one, 1, 3);
  } else if constexpr (Low == 6) {
    zero = __builtin_shufflevector(first, one, 0, 4, 2, 6);
    one = __builtin_shufflevector(first, one, 1, 5, 3, 7);
  } else if constexpr (Low == 7 && lanes_in<Words> == 4) {
    zero = __builtin_shufflevector(first, one, 0, 1, 4, 5);
    one = __builtin_shufflevector(first, one, 2, 3, 6, 7);
  }
}

/// Calls `visit(pair, number, part, zero, one)` for each vector of each two blocks that differ in
/// the exchange's high bit, with the exchange made. `number` is the first block's, `pair` counts up
/// from 0, and `part` is the vector's place in its block.
template <class Code, unsigned Low = 0, typename Visit>
SIMD_KERNEL inline void visit_exchanged(ConstPlane plane, Exchange exchange, Visit visit) {
  if constexpr (Low < low_bits) {
    if (exchange.low != Low) return visit_exchanged<Code, Low + 1>(plane, exchange, visit);
  }
  constexpr std::size_t parts = vectors_per_block<Code>;
  const std::size_t stride = std::size_t{1} << exchange.high;
  for (std::size_t pair = 0; pair < plane.size() / 2; ++pair) {
    const std::size_t number = pair + (pair & -stride);
    std::array<typename Code::Words, parts> zero;
    std::array<typename Code::Words, parts> one;
    SIMD_UNROLL
    for (std::size_t part = 0; part < parts; ++part) {
      zero[part] = vectors_at<Code>(plane[number])[part];
      one[part] = vectors_at<Code>(plane[number + stride])[part];
      exchange_pair<Low>(zero[part], one[part]);
    }
    // Where a block is two vectors, bit 7 chooses between them.
    if constexpr (Low == 7 && parts == 2) std::swap(zero[1], one[0]);
    SIMD_UNROLL
    for (std::size_t part = 0; part < parts; ++part)
      visit(pair, number, part, zero[part], one[part]);
  }
}

/// Selects a colouring's successor by the colour of the new chip.
template <class Code>
class ChipSelector {
 public:
  using Words = typename Code::Words;

  SIMD_KERNEL explicit ChipSelector(Insertion insertion) {
    for (std::size_t ones = 0; ones < takes_one_.size(); ++ones) {
      const Words* const penalty =
          vectors_at<Code>(block_with_ones(insertion.penalty_ones - static_cast<int>(ones)));
      for (std::size_t part = 0; part < vectors_per_block<Code>; ++part) {
        takes_one_[ones][part] = insertion.colour ? ~penalty[part] : penalty[part];
      }
    }
  }

  /// `zero` and `one` are the successors with each colour, for that part of that block.
  SIMD_KERNEL Words select(std::size_t block, std::size_t part, Words zero, Words one) const {
    return zero ^ ((zero ^ one) & takes_one_[static_cast<std::size_t>(std::popcount(block))][part]);
  }

 private:
  /// Indexed by the block number's popcount: the bits whose successor gets a 1 chip.
  std::array<std::array<Words, vectors_per_block<Code>>, 20> takes_one_;
};

/// The new chip's bit is removed, or reused for the chip that dropped out.
template <class Code>
SIMD_KERNEL inline void insert_chip(ConstPlane after, Plane out, Exchange entry,
                                    const ChipSelector<Code>& chip) {
  using Words = typename Code::Words;
  const std::size_t stride = std::size_t{1} << entry.high;
  const bool keeps_size = out.size() == after.size();
  visit_exchanged<Code>(
      after, entry,
      [&chip, out, stride, keeps_size](std::size_t pair, std::size_t number, std::size_t part,
                                       Words zero, Words one) SIMD_KERNEL {
        const auto select = [&](std::size_t block) SIMD_KERNEL {
          vectors_at<Code>(out[block])[part] = chip.select(block, part, zero, one);
        };
        select(keeps_size ? number : pair);
        if (keeps_size) select(number + stride);
      });
}

template <class Code>
SIMD_KERNEL inline void exchange_bits(Plane plane, Exchange exchange) {
  using Words = typename Code::Words;
  const std::size_t stride = std::size_t{1} << exchange.high;
  visit_exchanged<Code>(plane, exchange,
                        [plane, stride](std::size_t, std::size_t number, std::size_t part,
                                        Words zero, Words one) SIMD_KERNEL {
                          vectors_at<Code>(plane[number])[part] = zero;
                          vectors_at<Code>(plane[number + stride])[part] = one;
                        });
}

/// Folds `successor(source, part)` into each vector, where `source` is the block's permuted number.
/// Counting up flips the trailing bits of a block number, so it flips their images in `source`.
template <class Code, Role Mover = Role::attacker, class Successor>
SIMD_KERNEL inline void fold_permuted(Role role, Plane into,
                                      const std::array<std::size_t, 32>& flips,
                                      Successor successor) {
  if constexpr (Mover == Role::attacker) {
    if (role != Mover) return fold_permuted<Code, Role::defender>(role, into, flips, successor);
  }
  constexpr std::size_t parts = vectors_per_block<Code>;
  const std::size_t odd_flips = flips[0];
  std::size_t source = 0;
  for (std::size_t number = 0; number < into.size(); number += 2) {
    SIMD_UNROLL
    for (std::size_t i = 0; i < 2 * parts; ++i) {
      const auto moved = successor(source ^ (i / parts * odd_flips), i % parts);
      auto& target = vectors_at<Code>(into[number])[i];
      target = Mover == Role::attacker ? target | moved : target & moved;
    }
    source ^= odd_flips ^ flips[static_cast<std::size_t>(std::countr_zero(number + 2))];
  }
}

unsigned position_of(const std::vector<unsigned>& list, unsigned value) {
  return static_cast<unsigned>(std::ranges::find(list, value) - list.begin());
}

}  // namespace

Insertion::Insertion(const Geometry& geometry, Shape shape, Role role)
    : colour(role == Role::attacker) {
  const auto limit = static_cast<int>(geometry.chip_limit());
  penalty_ones = colour ? limit : std::popcount(shape) - limit;
}

const Block& block_with_ones(int ones) {
  static const auto blocks = [] {
    std::array<Block, low_bits + 2> made{};
    for (unsigned low = 0; low < 1U << low_bits; ++low) {
      set_bit({&made[static_cast<std::size_t>(std::popcount(low))], 1}, low);
    }
    return made;
  }();
  return blocks[std::min(static_cast<unsigned>(ones), low_bits + 1)];
}

PlaneMove::PlaneMove(const Geometry& geometry, Shape shape, const LaneCells& lane)
    : insertions_{Insertion(geometry, shape, Role::attacker),
                  Insertion(geometry, shape, Role::defender)} {
  std::size_t last = 0;  // The cell that absorbs the push, or from which a chip drops out.
  while (last + 1 < lane.size() && (shape >> lane[last] & 1U) != 0) ++last;
  const Shape grown = shape | 1U << lane[last];
  result_ = std::min(grown, geometry.mirror(grown));

  // For each bit of a colouring after the move, the bit that held its chip before.
  const std::vector<unsigned> before = geometry.cell_order(shape);
  std::vector<unsigned> destinations;
  for (const unsigned stored : geometry.cell_order(result_)) {
    const unsigned cell = result_ == grown ? stored : geometry.mirror_cell(stored);
    const unsigned step = position_of(lane, cell);
    if (step == 0) entry_.low = static_cast<unsigned>(destinations.size());
    const unsigned source = step > last ? cell : lane[step == 0 ? last : step - 1];
    destinations.push_back(position_of(before, source));
  }
  while (destinations.size() <= low_bits) {
    destinations.push_back(static_cast<unsigned>(destinations.size()));
  }
  const bool longer = destinations.size() > colouring_bits(static_cast<unsigned>(before.size()));
  if (longer) destinations[entry_.low] = nowhere;
  plan(std::move(destinations));
}

void PlaneMove::plan(std::vector<unsigned> destinations) {
  const auto top = [&] { return static_cast<unsigned>(destinations.size()) - 1; };
  const auto exchange = [&](unsigned low, unsigned high) {
    std::swap(destinations[low], destinations[high]);
    return Exchange{low, high - low_bits};
  };

  if (entry_.low >= low_bits) {
    entry_ = {low_bits, entry_.low - low_bits};
  } else {
    const unsigned displaced = position_of(destinations, entry_.low);
    entry_ = exchange(entry_.low, displaced >= low_bits ? displaced : top());
  }
  std::erase(destinations, nowhere);

  for (unsigned low = 0; low < low_bits; ++low) {
    while (destinations[low] != low) {
      // Bring down any high bit that belongs low. If none does, lift this one to break a cycle.
      unsigned high = top();
      while (high >= low_bits && destinations[high] >= low_bits) --high;
      exchanges_.push_back(high >= low_bits ? exchange(destinations[high], high)
                                            : exchange(low, top()));
    }
  }

  std::size_t flips = 0;
  for (unsigned high = low_bits; high <= top(); ++high) {
    flips |= std::size_t{1} << (position_of(destinations, high) - low_bits);
    address_flips_[high - low_bits] = flips;
  }
}

void PlaneMove::fold(Simd simd, Role role, ConstPlane after, Plane into, Plane scratch) const {
  run_with(simd, [&]<class Code>(Code) SIMD_KERNEL {
    const ChipSelector<Code> chip(insertions_[static_cast<std::size_t>(role)]);
    if (entry_.low == low_bits && exchanges_.empty()) {
      // No low bit moves, so one pass does it all.
      const std::size_t stride = std::size_t{1} << entry_.high;
      const std::size_t shifted = into.size() == after.size() ? 0 : -stride;
      return fold_permuted<Code>(
          role, into, address_flips_,
          [&chip, after, stride, shifted](std::size_t source, std::size_t part) SIMD_KERNEL {
            const std::size_t zero = (source + (source & shifted)) & ~stride;
            return chip.select(source, part, vectors_at<Code>(after[zero])[part],
                               vectors_at<Code>(after[zero + stride])[part]);
          });
    }
    insert_chip<Code>(after, scratch, entry_, chip);
    for (const Exchange exchange : exchanges_) exchange_bits<Code>(scratch, exchange);
    fold_permuted<Code>(role, into, address_flips_,
                        [scratch](std::size_t source, std::size_t part)
                            SIMD_KERNEL { return vectors_at<Code>(scratch[source])[part]; });
  });
}

}  // namespace slidestop::slide5

#include "slide5/solver/plane_move.hpp"

#include <algorithm>
#include <bit>

#include "slide5/solver/plane_pass.hpp"

namespace slidestop::slide5 {
namespace {

constexpr std::uint8_t nowhere = 31;

/// Indexed by a block number's popcount: the bits whose successor gets a 1 chip.
std::span<const Block> new_chips(Insertion insertion) {
  // Only the entries near the penalty differ from the rest, so one table serves for every shape.
  constexpr int penalty_at = 48;
  static const auto tables = [] {
    std::array<std::array<Block, 2 * penalty_at>, 2> made{};
    for (int i = 0; i < 2 * penalty_at; ++i) {
      made[0][i] = made[1][i] = block_with_ones(penalty_at - i);
      for (std::uint64_t& word : made[1][i].words) word = ~word;
    }
    return made;
  }();
  return std::span(tables[insertion.colour ? 1 : 0]).subspan(penalty_at - insertion.penalty_ones);
}

/// Reads a batch of successors, and chooses each by the colour of its new chip.
template <class Code>
SIMD_KERNEL inline Batch<Code> load_successors(const BatchCursor<const Block>& from,
                                               std::size_t half, PlaneMove::Entry entry,
                                               const Block* chips, std::size_t blocks) {
  Batch<Code> zeros = load_batch<Code>(from, half);
  Batch<Code> ones = load_batch<Code>(from, half, own_offset(entry.high));
  if (entry.low != low_bits) exchange_bit<Code>(entry.low, zeros, ones);
  for_each_in_batch<Code>([&](std::size_t block, std::size_t part) SIMD_KERNEL {
    const Block& gets_one = chips[half + std::popcount(block & (blocks / 2 - 1))];
    zeros[block][part] ^=
        (zeros[block][part] ^ ones[block][part]) & vectors_at<Code>(gets_one)[part];
  });
  return zeros;
}

/// Brings a plane into the cache. A pass reads out of order, which is slow in main memory.
void fetch(ConstPlane plane) {
  for (std::size_t i = 0; i < plane.size(); i += 2) {
    [[maybe_unused]] const volatile std::uint64_t word = plane[i].words[0];
  }
}

template <class List>
unsigned position_of(const List& list, unsigned value) {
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

  // For each cell after the move, the bit that held its chip before.
  const BitList before = geometry.cell_order(shape);
  const auto chips = static_cast<std::uint8_t>(before.size());
  std::array<std::uint8_t, 32> bit_of;
  bit_of.fill(chips);
  for (std::uint8_t bit = 0; bit < chips; ++bit) bit_of[before[bit]] = bit;
  for (std::size_t step = last; step > 0; --step)
    std::swap(bit_of[lane[step]], bit_of[lane[step - 1]]);

  for (const unsigned cell : geometry.cell_order(result_))
    destinations_.push_back(bit_of[result_ == grown ? cell : geometry.mirror_cell(cell)]);
  const unsigned entry = position_of(destinations_, bit_of[lane[0]]);
  while (destinations_.size() <= low_bits)
    destinations_.push_back(static_cast<std::uint8_t>(destinations_.size()));
  if (destinations_.size() > colouring_bits(chips)) destinations_[entry] = nowhere;
  plan(entry);
}

void PlaneMove::plan(unsigned entry) {
  const auto top = [&] { return static_cast<unsigned>(destinations_.size()) - 1; };
  if (entry >= low_bits) {
    entry_.high = entry - low_bits;
  } else {
    const unsigned displaced = position_of(destinations_, entry);
    const unsigned high = displaced >= low_bits ? displaced : top();
    std::swap(destinations_[entry], destinations_[high]);
    entry_ = {entry, high - low_bits};
  }
  destinations_.truncate(std::remove(destinations_.begin(), destinations_.end(), nowhere) -
                         destinations_.begin());

  // A low bit goes up, and then each bit that belongs low comes down in turn.
  const auto exchange_from = [&](std::uint8_t low) {
    Pass& pass = passes_.back();
    for (std::uint8_t& high = destinations_[pass.high + low_bits]; low < low_bits; low = high) {
      pass.lows.push_back(low);
      std::swap(destinations_[low], high);
    }
  };
  for (unsigned high = low_bits; high <= top(); ++high) {
    if (destinations_[high] >= low_bits) continue;
    passes_.push_back({high - low_bits});
    exchange_from(destinations_[high]);
  }
  // The low bits that are still out of place form cycles, which any high bit can resolve.
  if (passes_.empty()) passes_.push_back({});
  for (std::uint8_t low = 0; low < low_bits; ++low) {
    if (destinations_[low] != low) exchange_from(low);
  }
}

/// A bit's offset in the plane after the move, where the new chip's bit is 0. In a full lane that
/// bit belongs to the chip that drops out, which makes no difference to the successor.
std::size_t PlaneMove::offset_after(unsigned bit, bool grows) const {
  if (grows) return own_offset(bit < entry_.high ? bit : bit + 1);
  return bit == entry_.high ? 0 : own_offset(bit);
}

void PlaneMove::fold(Simd simd, Role role, ConstPlane after, Plane into, Plane scratch) const {
  using Source = BatchCursor<const Block>;
  const std::size_t blocks = into.size();
  const bool grows = after.size() > blocks;
  if (grows) fetch(after);
  const Block* const chips = new_chips(insertions_[static_cast<std::size_t>(role)]).data();

  run_with(simd, [&]<class Code>(Code) SIMD_KERNEL {
    using Words = typename Code::Words;
    const auto run = [&](std::size_t number, const Source& from, auto read) SIMD_KERNEL {
      const Pass& pass = passes_[number];
      const auto write = [&](Plane to, auto offset_of, auto combine) SIMD_KERNEL {
        run_pass<Code>(pass.lows, blocks, from, read, {to, blocks, pass.high, offset_of}, combine);
      };
      const auto offset_into = [this](unsigned bit) {
        return own_offset(destinations_[bit + low_bits] - low_bits);
      };
      if (number + 1 < passes_.size()) {
        write(scratch, own_offset, [](Words& to, Words moved) SIMD_KERNEL { to = moved; });
      } else if (role == Role::attacker) {
        write(into, offset_into, [](Words& to, Words moved) SIMD_KERNEL { to |= moved; });
      } else {
        write(into, offset_into, [](Words& to, Words moved) SIMD_KERNEL { to &= moved; });
      }
    };

    const Source successors(after, blocks, passes_[0].high,
                            [&](unsigned bit) { return offset_after(bit, grows); });
    run(0, successors,
        [chips, blocks, entry = entry_](const Source& from, std::size_t pair, std::size_t half)
            SIMD_KERNEL {
              return load_successors<Code>(from, half, entry, chips + std::popcount(pair), blocks);
            });
    for (std::size_t number = 1; number < passes_.size(); ++number) {
      run(number, {scratch, blocks, passes_[number].high, own_offset},
          [](const Source& from, std::size_t /*pair*/, std::size_t half)
              SIMD_KERNEL { return load_batch<Code>(from, half); });
    }
  });
}

}  // namespace slidestop::slide5

#pragma once

#include <array>

#include "simd.hpp"
#include "slide5/solver/geometry.hpp"
#include "slide5/solver/plane.hpp"

namespace slidestop::slide5 {

/// Whose move it is. The solver asks only whether the attacker, whose chips are the 1 bits of a
/// colouring, can force a win; so colours never have to be swapped between moves.
enum class Role { attacker, defender };

/// The colour that a player inserts, and the number of 1 bits at which the penalty rule reverses
/// it.
struct Insertion {
  bool colour = false;
  int penalty_ones = 0;

  Insertion(const Geometry& geometry, Shape shape, Role role);
};

/// The bits of a block whose low colouring bits hold exactly `ones` ones.
const Block& block_with_ones(int ones);

/// One slot played in every colouring of a shape at once.
///
/// A move only relabels cells, so it permutes the bits of a colouring. Permuting high bits only
/// changes a block's address. A low bit is moved by exchanging it with a high one, and one pass
/// over the plane makes all the exchanges with the same high bit.
class PlaneMove {
 public:
  PlaneMove(const Geometry& geometry, Shape shape, const LaneCells& lane);

  /// The shape after the move, mirrored if that is the image which is stored.
  Shape result() const { return result_; }

  /// Looks up each colouring's successor in `after`, a plane of result(), and folds it into `into`:
  /// with OR on the attacker's turn, where one good move is enough, and with AND on the defender's.
  void fold(Simd simd, Role role, ConstPlane after, Plane into, Plane scratch) const;

  /// A bit of the block number, and the low bits that trade places with it, one after another.
  struct Pass {
    unsigned high = 0;
    SmallList<std::uint8_t, 12> lows{};  ///< Eight bits make at most four cycles.
  };

  /// Where the new chip's bit is. If that is low, it first trades places with `high`.
  struct Entry {
    unsigned low = low_bits;
    unsigned high = 0;
  };

 private:
  void plan(unsigned entry);
  std::size_t offset_after(unsigned bit, bool grows) const;

  Shape result_ = 0;
  std::array<Insertion, 2> insertions_;
  Entry entry_;
  SmallList<Pass, low_bits> passes_;
  BitList destinations_;  ///< For each bit, where it belongs. `plan` leaves only high bits to move.
};

}  // namespace slidestop::slide5

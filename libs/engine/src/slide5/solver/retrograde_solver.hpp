#pragma once

#include <array>
#include <vector>

#include "slide5/solver/plane_move.hpp"

namespace slidestop::slide5 {

/// A win is measured in *rounds*: the most moves that the winner needs, against any defence, before
/// the game is over or the board holds another chip. Rounds up to this many are cheap to find again
/// by search, and the table lists only the rest.
inline constexpr unsigned quick_rounds = 4;

struct SlowWin {
  std::uint32_t colouring = 0;
  std::uint32_t rounds = 0;

  bool operator==(const SlowWin&) const = default;
};

/// The planes of the shape that is being solved.
struct ShapePlanes {
  Plane wins;
  Plane losses;
  Plane may_win;   ///< Unfinished, and not yet known to be won.
  Plane may_lose;  ///< Not yet known to be lost, but each move that adds a chip loses.
};

/// Finishes a shape by retrograde analysis, one position at a time, from the newest wins. After the
/// first rounds so few positions change that this beats passes over whole planes.
class RetrogradeSolver {
 public:
  RetrogradeSolver(const Geometry& geometry, Shape shape, const ShapePlanes& planes);

  /// `newest` holds the wins that were found in round `round`. Returns the slow wins in order of
  /// colouring.
  std::vector<SlowWin> solve(Simd simd, std::vector<std::uint32_t> newest, unsigned round) const;

 private:
  /// A full lane as bits of a colouring. A *pattern* is its colours, with the slot's end as bit 0.
  struct FullLane {
    std::array<unsigned, 5> bits{};
    std::array<std::uint32_t, 32> spread{};  ///< From a pattern to the colouring's bits.
    std::uint32_t mask = 0;
    unsigned length = 0;
  };

  using Colourings = std::vector<std::uint32_t>;

  /// The colourings in `among` from which a move in `lane` leads to one of `after`.
  inline static Colourings predecessors(const Colourings& after, const FullLane& lane,
                                        Insertion insertion, ConstPlane among);
  inline void keep_if_slide_loses(Colourings& colourings, const FullLane& lane) const;
  inline Colourings next_round(const Colourings& newest) const;

  ShapePlanes planes_;
  Insertion attack_;
  Insertion defence_;
  std::vector<FullLane> lanes_;
};

}  // namespace slidestop::slide5

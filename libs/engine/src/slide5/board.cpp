#include "slide5/board.hpp"

namespace slidestop::slide5 {

Successors::Successors(Board board)
    : Successors(run_with(best_simd(),
                          [board](auto code) SIMD_KERNEL { return Successors(board, code); })) {}

}  // namespace slidestop::slide5

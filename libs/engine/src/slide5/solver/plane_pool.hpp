#pragma once

#include <array>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <vector>

#include "slide5/solver/plane.hpp"

namespace slidestop::slide5 {

/// Memory for planes, left uninitialised and on huge pages where the system has them. Any thread
/// may use it. A plane that is given back serves as two planes of the next layer, which spares the
/// kernel from clearing 5 GB of new pages.
class PlanePool {
 public:
  /// `blocks` is a power of two. Throws `std::bad_alloc` if there is no memory.
  Plane take(std::size_t blocks);
  void give_back(Plane plane);

 private:
  /// A chunk is the largest plane: 2^17 blocks, or 4 MB.
  static constexpr unsigned chunk_bits = 17;

  Block* take_locked(unsigned bits);

  std::mutex mutex_;
  std::vector<std::unique_ptr<Block, void (*)(void*)>> chunks_;
  std::array<std::vector<Block*>, chunk_bits + 1> unused_;  ///< Each at index n has 2^n blocks.
};

}  // namespace slidestop::slide5

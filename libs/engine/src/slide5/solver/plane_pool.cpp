#include "slide5/solver/plane_pool.hpp"

#include <sys/mman.h>

#include <bit>
#include <new>

namespace slidestop::slide5 {

Plane PlanePool::take(std::size_t blocks) {
  const std::scoped_lock lock(mutex_);
  return {take_locked(static_cast<unsigned>(std::countr_zero(blocks))), blocks};
}

void PlanePool::give_back(Plane plane) {
  const std::scoped_lock lock(mutex_);
  unused_.at(static_cast<std::size_t>(std::countr_zero(plane.size()))).push_back(plane.data());
}

Block* PlanePool::take_locked(unsigned bits) {
  if (std::vector<Block*>& unused = unused_.at(bits); !unused.empty()) {
    Block* const last = unused.back();
    unused.pop_back();
    return last;
  }
  if (bits < chunk_bits) {
    Block* const halves = take_locked(bits + 1);
    unused_[bits].push_back(halves + (std::size_t{1} << bits));
    return halves;
  }
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  constexpr std::size_t bytes = sizeof(Block) << chunk_bits;
  Block* const chunk =
      chunks_.emplace_back(static_cast<Block*>(std::aligned_alloc(huge_page, bytes)), std::free)
          .get();
  if (chunk == nullptr) throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
  madvise(chunk, bytes, MADV_HUGEPAGE);
#endif
  return chunk;
}

}  // namespace slidestop::slide5

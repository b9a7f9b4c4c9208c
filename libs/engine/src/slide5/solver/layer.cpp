#include "slide5/solver/layer.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <bit>

namespace slidestop::slide5 {
namespace {

std::size_t blocks_per_plane(std::span<const Shape> shapes) {
  return plane_blocks(static_cast<unsigned>(std::popcount(shapes.front())));
}

}  // namespace

Arena::Arena(std::size_t blocks) : size_(blocks) {
  constexpr std::size_t huge_page = std::size_t{2} << 20;
  const std::size_t bytes = (blocks * sizeof(Block) + huge_page - 1) / huge_page * huge_page;
  memory_.reset(static_cast<Block*>(std::aligned_alloc(huge_page, bytes)));
#ifdef MADV_HUGEPAGE
  if (memory_) madvise(memory_.get(), bytes, MADV_HUGEPAGE);
#endif
}

Layer::Layer(std::span<const Shape> shapes, Plane memory)
    : shapes_(shapes), memory_(memory), stride_(blocks_per_plane(shapes)) {}

std::size_t Layer::blocks_needed(std::span<const Shape> shapes) {
  return 2 * shapes.size() * blocks_per_plane(shapes);
}

std::size_t Layer::number_of(Shape shape) const {
  return static_cast<std::size_t>(std::ranges::lower_bound(shapes_, shape) - shapes_.begin());
}

}  // namespace slidestop::slide5

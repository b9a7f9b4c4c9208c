#include "slide5/solver/layer.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace slidestop::slide5 {

std::size_t Layer::number_of(Shape shape) const {
  return static_cast<std::size_t>(std::ranges::lower_bound(shapes_, shape) - shapes_.begin());
}

std::size_t Layer::blocks_per_plane() const {
  return plane_blocks(static_cast<unsigned>(std::popcount(shapes_.front())));
}

Plane Layer::allocate_wins(std::size_t number) {
  return wins_[number] = pool_->take(blocks_per_plane());
}

Plane Layer::allocate_losses(std::size_t number) {
  return losses_[number] = pool_->take(blocks_per_plane());
}

void Layer::release(std::size_t number) {
  for (Plane* const plane : {&wins_[number], &losses_[number]}) {
    if (!plane->empty()) pool_->give_back(std::exchange(*plane, {}));
  }
}

}  // namespace slidestop::slide5

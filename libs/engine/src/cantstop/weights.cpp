#include "weights.hpp"

namespace slidestop::assets {
std::string_view cantstop_weights();
}

namespace slidestop::cantstop {

std::string_view built_in_weights() { return assets::cantstop_weights(); }

Network built_in_network(const Standing& standing, float edge) {
  const std::size_t index = network_index(standing.seats, standing.variant);
  const auto* weights =
      reinterpret_cast<const std::int16_t*>(built_in_weights().data() + weights_header.size());
  return Network({weights + weights_before(index), network_kinds[index].weight_count()}, edge);
}

}  // namespace slidestop::cantstop

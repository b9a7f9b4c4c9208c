#include "weights.hpp"

namespace slidestop::assets {
std::string_view cantstop_weights();
}

namespace slidestop::cantstop {

bool is_weights_file(std::string_view file) {
  return file.starts_with(weights_header) &&
         file.size() == weights_header.size() + all_weights * sizeof(std::int16_t);
}

Network network_in(std::string_view file, const Situation& situation, Opponents opponents) {
  const std::size_t kind = network_index(situation.seats, situation.variant);
  const auto* weights = reinterpret_cast<const std::int16_t*>(file.data() + weights_header.size());
  return Network({weights + weights_before(kind, opponents), network_kinds[kind].weight_count()});
}

std::string_view built_in_weights() { return assets::cantstop_weights(); }

Network built_in_network(const Situation& situation) {
  return network_in(built_in_weights(), situation, Opponents::equal);
}

}  // namespace slidestop::cantstop

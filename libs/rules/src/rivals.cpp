#include "rules/rivals.hpp"

#include <algorithm>

namespace slidestop {

std::optional<int> rung_of(std::string_view rival_id) {
  const auto rung = std::ranges::find(rival_ids, rival_id) - rival_ids.begin();
  return rung < rival_count ? std::optional(static_cast<int>(rung)) : std::nullopt;
}

Phrase rival_name(int rung) {
  const std::array<Phrase, rival_count> names{
      phrase("Mouse"), phrase("Bunny"), phrase("Frog"), phrase("Duck"), phrase("Cat"),
      phrase("Fox"),   phrase("Panda"), phrase("Bear"), phrase("Wolf"), phrase("Owl")};
  return names.at(rung);
}

}  // namespace slidestop

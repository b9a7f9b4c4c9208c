#pragma once

#include <string>

#include "engine/cantstop/card.hpp"

namespace slidestop::cantstop {

/// The text of assets/cantstop/card.txt: a line for each field, with its name and its numbers.
std::string card_file_text(const Card& card, const ShortCard& short_card);

}  // namespace slidestop::cantstop

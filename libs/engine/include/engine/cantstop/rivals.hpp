#pragma once

#include <string_view>

#include "base/phrase.hpp"

// Descriptions and ratings of the computers that play Can't Stop.

namespace slidestop::cantstop {

/// One short sentence on how the rival on that rung plays.
Phrase rival_style(int rung);

/// The strength of a level or a rival on the Elo scale, fitted to games for two. Any other id
/// counts as the weakest.
double rating_of(std::string_view computer_id);

}  // namespace slidestop::cantstop

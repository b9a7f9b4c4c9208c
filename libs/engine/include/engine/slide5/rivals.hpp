#pragma once

#include <string_view>

#include "base/phrase.hpp"

// Descriptions and ratings of the rivals in Slide-5. `Engine::choose_as` plays their moves.

namespace slidestop::slide5 {

/// One short sentence on how the rival on that rung plays, which a child can put to use.
Phrase rival_style(int rung);

/// The strength of a level or a rival ("hard", "fox") on the Elo scale: whoever is 400 points ahead
/// scores ten times as much. The weakest rival has about 600. An unknown id counts as the weakest.
double rating_of(std::string_view computer_id);

}  // namespace slidestop::slide5

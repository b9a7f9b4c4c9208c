#pragma once

#include <cstdint>

#include "base/phrase.hpp"
#include "tutor/turn.hpp"

// Text for the choices of a turn. Phrases without a full stop are labels for list rows.

namespace slidestop::cantstop::ui {

/// What a play achieves, from least to most.
enum class PlayResult : std::uint8_t { step, top, game };

/// The play must be legal. `PlayResult::game` means that stopping afterwards would win.
PlayResult result_of(const State& state, Play play);

/// "6 and 9", "7 twice", "only 11", or "not 4 or 11" for a pairing that cannot be played.
Phrase pairing_label(const Pairing& pairing);

/// "wins the game" or "reaches the top". Empty for a play that only climbs.
Phrase result_label(PlayResult result);

/// Why a sum is left out: "8 is closed", "no tower for 5". Empty if both play.
Phrase obstacle_label(const Pairing& pairing);

/// The result label if there is one, or else the obstacle label. It may be empty.
Phrase pairing_remark(const State& state, const Pairing& pairing);

/// "1 + 5 = 6", for the low pair (0) or the high pair (1).
Phrase sum_label(const Pairing& pairing, int pair);

/// "The dice make only 7, 8 and 9. The towers were on 2, 3 and 12."
Phrase describe_bust(const Board& before, const Dice& dice);

/// A shorter `describe_bust` that says why each sum cannot be played: "Column 8 is closed."
Phrase explain_bust(const Board& before, const Dice& dice);

/// "Stop and keep 12 steps", "Stop and win column 4", "Stop and win the game!"
Phrase stop_label(const State& state);

/// Why the player cannot stop. Empty if they can.
Phrase why_not_stop(const State& state);

/// "The risk of a bust is 8%: 104 rolls in 1296." or "You cannot bust."
Phrase describe_risk(const Board& board);

/// "4 steps at stake"
Phrase stake_label(const Board& board);

}  // namespace slidestop::cantstop::ui

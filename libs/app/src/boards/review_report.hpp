#pragma once

#include "app/boards/replay.hpp"

namespace slidestop::app {

/// Names the best choice, with the reasons.
Phrase describe_best_choice(const Judgement& decision, const Narrator& narrator,
                            const PlayerNames& names);

/// Opens a review's first window, which lists each person's best and costliest move.
void open_highlights(App& app, ReplayLayer& replay);

}  // namespace slidestop::app

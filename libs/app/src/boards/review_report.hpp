#pragma once

#include "app/boards/replay.hpp"

namespace slidestop::app {

/// Which choice was best, and why.
Phrase describe_best_choice(const Judgement& decision, const Narrator& narrator,
                            const PlayerNames& names);

/// The window that a review opens with: each person's best move and their costliest one.
void open_highlights(App& app, ReplayLayer& replay);

}  // namespace slidestop::app

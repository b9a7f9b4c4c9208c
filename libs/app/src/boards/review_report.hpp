#pragma once

#include "app/boards/replay.hpp"

namespace slidestop::app {

/// Names the best choice, with the reasons.
Phrase describe_best_choice(const App& app, const Judgement& decision, const PlayerNames& names);

/// A review covers only the people, unless all the players were computers.
bool is_reviewed(const Record& record, int player);

/// How good a decision was, with its cost only for a profile that has asked for figures.
Phrase grade_for(const App& app, const Judgement& decision, Scale scale);

/// Shows or hides the figures, which the profile remembers.
Shortcut figures_shortcut();

/// Opens a review's first window: each person's best move, their worst, and another try at that.
void open_coach_cards(App& app, ReplayLayer& replay);

}  // namespace slidestop::app

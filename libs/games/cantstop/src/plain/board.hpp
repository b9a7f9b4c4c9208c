#pragma once

#include "plain/prompts.hpp"

// The board as a table and in sentences.

namespace slidestop::cantstop::ui {

std::vector<std::string> ascii_table(const State& state, const std::vector<Seat>& seats,
                                     const Catalogue& language);
Phrase describe_scores(const State& state, const PlayerNames& names);
Phrase describe_column(const Column& column, const PlayerNames& names);
Phrase describe_towers(const Board& board);

/// Where a stop leaves the markers that it moves.
Phrase describe_kept_steps(const Board& board, const Phrase& name);

}  // namespace slidestop::cantstop::ui

#pragma once

#include "plain/prompts.hpp"

// The board as a table and in sentences.

namespace slidestop::cantstop::ui {

std::vector<std::string> ascii_table(const State& state, const std::vector<Seat>& seats,
                                     const Catalogue& language);
Phrase describe_scores(const State& state, const PlayerNames& names);
Phrase describe_column(const Column& column, const PlayerNames& names);
Phrase describe_towers(const Board& board);

}  // namespace slidestop::cantstop::ui

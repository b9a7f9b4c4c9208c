#pragma once

#include "engine/engine.hpp"
#include "slide5/table/solved_table.hpp"

namespace slidestop::slide5 {

/// As `Engine::review`, for a history of Slide-5. Without the table it shares the positions among
/// `threads` threads, whose number changes no result. Returns nothing if a stop was requested.
std::optional<Review> review_game(const History& history, SolvedTable& table, int threads,
                                  const std::function<void(const Judgement&)>& on_decision,
                                  const Progress& progress, const std::stop_token& stop);

}  // namespace slidestop::slide5

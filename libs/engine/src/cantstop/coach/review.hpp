#pragma once

#include "cantstop/play/master.hpp"
#include "coach.hpp"

namespace slidestop::cantstop {

/// The history must be of Can't Stop. Either callback may be empty. Returns nothing if a stop was
/// requested.
std::optional<Review> review_game(Coach& coach, Master& master, const History& history,
                                  const std::function<void(const Judgement&)>& on_decision,
                                  const Progress& progress, const std::stop_token& stop);

}  // namespace slidestop::cantstop

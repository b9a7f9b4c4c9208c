#pragma once

#include <span>

#include "appraiser.hpp"
#include "engine/engine.hpp"

namespace slidestop::cantstop {

/// Holds a legal action against the state's `options`. A roll's dice are ignored.
Judgement judge_action(const State& state, std::span<const Option> options, Action action,
                       Names names);

/// The history must be of Can't Stop. Nothing, if a stop was requested.
std::optional<Review> review_game(Appraiser& appraiser, const History& history, Names names,
                                  const Progress& progress, const std::stop_token& stop);

}  // namespace slidestop::cantstop

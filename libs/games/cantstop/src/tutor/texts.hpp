#pragma once

#include <vector>

#include "app/text/blocks.hpp"
#include "app/text/narrator.hpp"
#include "engine/advice.hpp"
#include "rules/cantstop/state.hpp"
#include "session/tutor.hpp"

namespace slidestop::cantstop::ui {

/// The first course, which teaches the rules.
std::vector<session::Lesson> rule_lessons();

/// The second course, in which the learner finds the answers.
std::vector<session::Lesson> thinking_lessons();

/// The third course, which teaches the card.
std::vector<session::Lesson> card_lessons();

std::vector<app::Block> rules_page();

/// See `Narrator::explain_briefly`.
Phrase brief_reasons(const Reasons& reasons, const PlayerNames& names);

std::vector<app::Statistic> statistics_of(const History& history, int player);
int progress_of(const State& state, int player);

/// The card's whole rule, and the version for children.
std::vector<app::Block> card_page();

/// What the card does here, and why. Empty where there is nothing to decide.
Phrase card_remark(const State& state);

/// The chance of a bust for every three columns.
std::vector<app::Block> odds_page();

}  // namespace slidestop::cantstop::ui

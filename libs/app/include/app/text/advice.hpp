#pragma once

#include <span>

#include "engine/advice.hpp"
#include "session/habits.hpp"

// Text for the coach's values and grades.

namespace slidestop::app {

/// For a narrow column: "win in 3", "draw", "~58%", "~6.20".
Phrase short_value(const Choice& choice, Scale scale);

/// The long form: "about 58.1 chances in 100".
Phrase long_value(const Choice& choice, Scale scale);

/// "12 points" or "0.4 turns".
Phrase amount(double value, Scale scale);

/// Explains the unit of `amount`. Empty if the unit is obvious.
Phrase unit_explanation(Scale scale);

/// "That was a mistake."
Phrase grade_text(const Judgement& decision, Scale scale);

/// How good a decision was and what it lost, as sentences.
Phrase describe_grade(const Judgement& decision, Scale scale);

/// A sentence or two on one player's own choices in a game.
Phrase describe_performance(const session::Performance& performance, Scale scale,
                            const Phrase& name);

/// How the dice helped or hurt a player over a game.
Phrase describe_luck(double luck, Scale scale, const Phrase& name);

/// Describes a forced win: the winner, the number of moves, and the moves themselves.
Phrase winning_line(std::span<const Action> line, const Phrase& winner);

}  // namespace slidestop::app

#pragma once

#include "slide5/coach/evaluator.hpp"

namespace slidestop::slide5 {

/// The evaluation as players see it: the book's results count as proofs, and drawn moves are ranked
/// by their traps.
Evaluation as_shown(Evaluation evaluation, SolvedTable& table);

/// What the analysis board shows. Its proofs include the opening book's.
///
/// If the first choice has a move count, the line is the shortest win against the longest defence.
/// Otherwise the line, which then needs the table, is a sure win but perhaps not the quickest.
/// Without the table or the book, a trap counts only the answers that lose within the prover's
/// horizon.
Study study_of(const Evaluation& evaluation, const Evaluator& evaluator);

}  // namespace slidestop::slide5

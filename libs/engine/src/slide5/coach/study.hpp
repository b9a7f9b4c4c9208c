#pragma once

#include "slide5/coach/evaluator.hpp"

namespace slidestop::slide5 {

/// What the analysis board shows. Its proofs include the opening book's.
///
/// The line is the shortest win against the longest defence just when the first choice has a count
/// of moves. Otherwise it is a sure win, but perhaps not the quickest, which only the table can
/// give. Without the table or the book, a trap counts only the answers that lose within the
/// prover's sight.
Study study_of(const Evaluation& evaluation, const Evaluator& evaluator);

}  // namespace slidestop::slide5

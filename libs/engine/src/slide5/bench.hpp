#pragma once

#include "engine/engine.hpp"
#include "slide5/search/search.hpp"

namespace slidestop::slide5 {

/// Has every level that needs no table move in the positions of a few seeded games.
BenchResult run_bench(Search& search);

}  // namespace slidestop::slide5

#pragma once

#include "engine/engine.hpp"
#include "slide5/search/search.hpp"

namespace slidestop::slide5 {

/// Runs every level that needs no table on positions from a few seeded games.
BenchResult run_bench(Search& search);

}  // namespace slidestop::slide5

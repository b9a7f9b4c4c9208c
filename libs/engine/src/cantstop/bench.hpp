#pragma once

#include "engine/engine.hpp"

namespace slidestop::cantstop {

/// Plays fixed games of every size and variant, and times the solver on their turns.
BenchResult run_bench(Engine& engine);

}  // namespace slidestop::cantstop

#pragma once

#include "app/core/results.hpp"
#include "output.hpp"

namespace slidestop::plain {

/// Tells what the results screen shows, other than who won.
void say_results(Output& output, const app::Results& results);

}  // namespace slidestop::plain

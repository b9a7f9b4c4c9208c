#pragma once

#include <filesystem>
#include <stop_token>

#include "base/result.hpp"
#include "slide5/solver/layer_solver.hpp"

namespace slidestop::slide5 {

/// Compresses a layer on all cores. The file appears atomically, and its bytes do not depend on the
/// number of cores.
Result<> write_layer(const std::filesystem::path& location, const Geometry& geometry,
                     const Layer& layer, const SlowWins& slow, const std::stop_token& stop);

}  // namespace slidestop::slide5

#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>

#include "engine/slide5/table.hpp"
#include "simd.hpp"
#include "slide5/solver/geometry.hpp"

namespace slidestop::slide5 {

/// Builds every layer in `location` that is missing or damaged. The caller holds the lock.
Result<> build_layers(const std::filesystem::path& location, const Geometry& geometry, Simd simd,
                      const std::function<void(SolveProgress)>& report,
                      const std::stop_token& stop);

/// From the files' headers alone.
TableStatus status_of_layers(const std::filesystem::path& location, const Geometry& geometry);

/// Also reads every page, and marks the table as damaged if one fails its checksum.
TableStatus verify_layers(const std::filesystem::path& location, const Geometry& geometry,
                          const std::stop_token& stop);

}  // namespace slidestop::slide5

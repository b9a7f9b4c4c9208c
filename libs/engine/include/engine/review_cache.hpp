#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>

#include "engine/engine.hpp"

namespace slidestop {

/// As `Engine::review`, but the result is kept under `cache_folder`, so that a game is reviewed
/// only once. A file that is damaged or cannot be written costs only time. With an empty folder,
/// nothing is kept.
Result<Review> cached_review(Engine& engine, const std::filesystem::path& cache_folder,
                             const History& history,
                             const std::function<void(const Judgement&)>& on_decision,
                             const Progress& progress, const std::stop_token& stop);

}  // namespace slidestop

#pragma once

#include "engine/engine.hpp"
#include "session/messages.hpp"

namespace slidestop::runtime {

/// Runs a session's request on an engine, and blocks until it replies.
session::EngineReply ask_engine(Engine& engine, const session::EngineRequest& request,
                                const Progress& progress, const std::stop_token& stop,
                                const std::filesystem::path& cache_folder = {});

}  // namespace slidestop::runtime

#pragma once

#include "engine/engine.hpp"
#include "session/messages.hpp"

namespace slidestop::runtime {

/// Puts a session's question to an engine, and waits for the answer.
session::EngineReply ask_engine(Engine& engine, const session::EngineRequest& request,
                                const Progress& progress, const std::stop_token& stop);

}  // namespace slidestop::runtime

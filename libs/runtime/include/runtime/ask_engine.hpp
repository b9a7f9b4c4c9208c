#pragma once

#include "engine/engine.hpp"
#include "session/messages.hpp"

namespace slidestop::runtime {

/// Puts a session's question to an engine, and waits for the answer.
session::Answer consult(Engine& engine, const session::Question& question, const Progress& progress,
                        const std::stop_token& stop);

}  // namespace slidestop::runtime

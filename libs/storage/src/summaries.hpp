#pragma once

#include <functional>

#include "os/files.hpp"
#include "session/summary.hpp"
#include "storage/folders.hpp"

namespace slidestop::storage {

/// Calls `visit` with a summary of each record in the folder, most recently saved first, until it
/// returns false. A cache beside the records avoids replaying unchanged ones.
void visit_summaries(const Path& folder, const session::Tutor& tutor,
                     const std::function<bool(const session::Summary&)>& visit);

}  // namespace slidestop::storage

#pragma once

#include <functional>

#include "os/files.hpp"
#include "session/summary.hpp"
#include "storage/folders.hpp"

namespace slidestop::storage {

/// Hands over a summary of each record in the folder, the last saved first, for as long as `visit`
/// returns true. A cache beside the records spares replaying those that have not changed.
void visit_summaries(const Path& folder, const session::Tutor& tutor,
                     const std::function<bool(const session::Summary&)>& visit);

}  // namespace slidestop::storage

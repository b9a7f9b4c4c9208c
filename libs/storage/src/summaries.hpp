#pragma once

#include <functional>

#include "os/files.hpp"
#include "session/summary.hpp"

namespace slidestop::storage {

/// Hands over a summary of each record in the folder, the last saved first, for as long as `visit`
/// returns true. A cache beside the records spares replaying those that have not changed. Returns
/// how many records there are.
std::size_t visit_summaries(const Path& folder, const play::Tutor& tutor,
                            const std::function<bool(const play::Summary&)>& visit);

/// The same for one record. Nothing if it is not there.
std::optional<play::Summary> read_summary(const Path& file, const play::Tutor& tutor);

}  // namespace slidestop::storage

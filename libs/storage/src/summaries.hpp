#pragma once

#include <vector>

#include "file.hpp"
#include "storage/archive.hpp"

namespace slidestop::storage {

struct StampedSummary {
  Summary summary;
  Stamp stamp;
};

Summary summarise(Game game, const Path& file, const Stamp& stamp);

/// Of every record in the folder, the last saved first. A cache beside them spares replaying those
/// that have not changed.
std::vector<StampedSummary> summarise_all(Game game, const Path& folder);

}  // namespace slidestop::storage

#pragma once

#include <span>

#include "rules/record_text.hpp"

namespace slidestop {

/// Applies the actions in `lines`, which run from `actions:` to the end of the document. Stops at
/// the first action that is cut off or illegal.
void read_actions(const Document& document, std::span<const DocumentLine> lines,
                  Loaded<Record>& loaded, Annotations& annotations);

}  // namespace slidestop

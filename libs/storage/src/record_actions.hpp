#pragma once

#include <span>

#include "storage/record_file.hpp"

namespace slidestop::storage {

/// Takes the actions of the lines, which run from `actions:` to the end of the document, for as
/// long as they are whole and legal.
void read_actions(const Document& document, std::span<const DocumentLine> lines,
                  Loaded<Record>& loaded, Annotations& annotations);

}  // namespace slidestop::storage

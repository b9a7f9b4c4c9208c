#pragma once

#include <span>

#include "document.hpp"
#include "rules/record.hpp"

namespace slidestop::storage {

/// Takes the actions of the lines, which run from `actions:` to the end of the document, for as
/// long as they are whole and legal.
Result<> read_actions(const Document& document, std::span<const Line> lines, Record& record);

}  // namespace slidestop::storage

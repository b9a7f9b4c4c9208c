#pragma once

#include <string>
#include <vector>

#include "net/protocol.hpp"

namespace slidestop::app {

/// Says what went wrong, and what to try.
Phrase explain(net::Refusal refusal);

/// The fixed chat phrases. The protocol sends them by number, so do not reorder them.
Phrase table_phrase(int number);

Phrase join_names(const std::vector<std::string>& names);

}  // namespace slidestop::app

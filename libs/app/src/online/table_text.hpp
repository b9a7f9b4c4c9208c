#pragma once

#include <string>
#include <vector>

#include "net/protocol.hpp"

namespace slidestop::app {

/// What went wrong, and what to try.
Phrase explain(net::Refusal refusal);

/// All that players can say to one another. They go over the wire by number, so their order stays.
Phrase table_phrase(int number);

Phrase join_names(const std::vector<std::string>& names);

}  // namespace slidestop::app

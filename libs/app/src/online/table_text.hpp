#pragma once

#include <string>
#include <vector>

#include "app/core/menu.hpp"
#include "net/protocol.hpp"

namespace slidestop::app {

/// Says what went wrong, and what to try.
Phrase explain(net::Refusal refusal);

/// The fixed chat phrases. The protocol sends them by number, so do not reorder them.
Phrase table_phrase(int number);

/// A row with the name and the portrait of the animal that has that number in the protocol.
Row animal_row(int animal);

/// The number of that person's animal.
int animal_of(const App& app, const Seat& seat);

Phrase join_names(const std::vector<std::string>& names);

}  // namespace slidestop::app

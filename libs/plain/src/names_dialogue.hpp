#pragma once

#include "dialogue.hpp"

namespace slidestop::plain {

/// Begins a game by the usual rules.
void start_with(app::App& app, std::vector<Seat> seats);

/// Asks who is playing, and begins their game. It stands in for the title's own talk until then,
/// or until the player asks for the menu. If they name nobody, the `usual` ones play.
std::unique_ptr<Dialogue> ask_for_names(Output& output, std::unique_ptr<Dialogue> title,
                                        std::vector<Seat> usual);

}  // namespace slidestop::plain

#pragma once

#include "dialogue.hpp"

namespace slidestop::plain {

/// Starts a game with the default rules.
void start_with(app::App& app, std::vector<Seat> seats);

/// Returns a dialogue that asks for the players' names and starts their game. It replaces the title
/// screen's dialogue until the game starts or the player types `menu`. If no names are given, the
/// `usual` seats play.
std::unique_ptr<Dialogue> ask_for_names(Output& output, std::unique_ptr<Dialogue> title,
                                        std::vector<Seat> usual);

}  // namespace slidestop::plain

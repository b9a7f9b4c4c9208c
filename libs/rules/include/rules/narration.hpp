#pragma once

#include <span>
#include <string>

#include "rules/game.hpp"

// A game in English words that a child reads. The names are the players', in playing order.

namespace slidestop {

/// What a legal action did, in whole sentences: "Ada stopped and won column 4!"
std::string narrate(const Position& before, const Action& action,
                    std::span<const std::string> names);

/// An action as a choice: "slot 7", "6 and 9", "7 twice", "roll".
std::string choice_words(const Action& action);

/// Announces a Slide-5 penalty, with whose chip is played and why. Empty if there is none.
std::string penalty_notice(const Position& position, std::span<const std::string> names);

/// Why one five wins and the other does not. Empty unless both sides have one.
std::string both_fives_notice(const slide5::State& state);

/// What a legal Slide-5 move would do: "Slot 3 pushes 2 chips along."
std::string foretell(const slide5::State& state, slide5::Move move,
                     std::span<const std::string> names);

/// "4", "4 and 7", "4, 7 and 9".
std::string listed(std::span<const int> numbers);

/// The same as values, which can be translated.
namespace phrases {
Phrase narrate(const Position& before, const Action& action, const Cast& cast);
Phrase choice_words(const Action& action);
Phrase penalty_notice(const Position& position, const Cast& cast);
Phrase both_fives_notice(const slide5::State& state);
Phrase foretell(const slide5::State& state, slide5::Move move, const Cast& cast);
}  // namespace phrases

}  // namespace slidestop

#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "app/text/blocks.hpp"
#include "rules/record.hpp"

namespace slidestop::app {

/// How an action left the player who took it feeling.
enum class Mood : std::uint8_t { calm, triumph, setback };

/// A question with two answers, of which no is the safe one.
struct YesOrNo {
  Phrase title;
  Phrase text;
  Phrase no;
  Phrase yes;
};

/// A row of set-up for one of the game's printed options.
struct OptionWords {
  Phrase label;
  Phrase value;
  Phrase help;
};

/// A game's own sentences.
class Narrator {
 public:
  virtual ~Narrator() = default;

  virtual Phrase title() const = 0;
  virtual Phrase tagline() const = 0;

  /// Complete without their diagrams, for those who only hear them.
  virtual std::vector<Block> rules() const = 0;

  /// How far a game has come, or what it is played to: "Move 15".
  virtual Phrase caption(const Record& record) const = 0;

  /// What a legal action did.
  virtual Phrase tell(const Position& before, const Action& action,
                      const PlayerNames& names) const = 0;

  /// What the actions from `first` up to `end` did, in one short sentence. They are of one turn.
  virtual Phrase tell_turn(const History& history, int first, int end,
                           const PlayerNames& names) const = 0;

  /// That a player chose something, whatever came of it: "Mia chose to stop."
  virtual Phrase tell_choice(const Action& action, const Phrase& name) const = 0;

  /// How a game that is over on the board was won. It may be empty.
  virtual Phrase tell_ending(const Position& position, const PlayerNames& names) const = 0;

  /// A choice by itself, to begin a line or a sentence: "Slot 7", "Stopping".
  virtual Phrase label(const Action& action) const = 0;

  virtual Mood mood_after(const Position& before, const Action& action) const = 0;

  /// For a choice that the tutor finds doubtful, and for giving up.
  virtual YesOrNo doubt(const Position&, const Action&, const PlayerNames&) const { return {}; }
  virtual Phrase resigning(const Position& position, const PlayerNames& names) const = 0;

  virtual Phrase rival_style(int rung) const = 0;
  /// For `medium` and above. The weaker levels are alike in every game.
  virtual Phrase level_style(Level level) const = 0;
  virtual Phrase head_start_help() const = 0;
  virtual OptionWords option(std::string_view /*key*/, std::string_view /*value*/) const {
    return {};
  }
};

}  // namespace slidestop::app

#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "app/text/blocks.hpp"
#include "engine/advice.hpp"
#include "rules/record.hpp"

namespace slidestop::app {

/// How an action turned out for the player who took it.
enum class Mood : std::uint8_t { calm, triumph, setback };

/// What a rival may say about an action. Each line must be true of that action.
struct Reaction {
  Mood mood = Mood::calm;
  Phrase to_own{};     ///< If the rival did it. After a triumph, empty means the rival's own cheer.
  Phrase to_person{};  ///< If a person did it.
};

/// A confirmation question. "No" is the safe answer.
struct YesOrNo {
  Phrase title;
  Phrase text;
  Phrase no;
  Phrase yes;
};

/// The text of a set-up row for one of the game's rule options.
struct OptionText {
  Phrase label;
  Phrase value;
  Phrase help;
};

/// Something that a player did in a game, for the podium: "9 steps in one turn".
struct Statistic {
  int amount = 0;  ///< More is better.
  Phrase text{};
};

/// A page to look things up in, listed after the lessons.
struct Guide {
  std::string_view word;  ///< Opens it in the plain front end.
  char32_t key = 0;       ///< Opens it on a board; 0 for none.
  Phrase title;
  Phrase meaning;  ///< "show the card"
  std::vector<Block> (*page)();
};

/// Supplies the text that is specific to one game.
class Narrator {
 public:
  virtual ~Narrator() = default;

  virtual Phrase title() const = 0;
  virtual Phrase tagline() const = 0;

  /// A few cards, each under a heading, with the fine print last. The text must be complete without
  /// the diagrams, for screen readers.
  virtual std::vector<Block> rules() const = 0;

  virtual std::vector<Guide> guides() const { return {}; }

  /// The coach's reasons for a child: in few words, and with hardly any figures.
  virtual Phrase explain_briefly(const Reasons& reasons, const PlayerNames& names) const = 0;
  /// How a person could have decided with no coach, for those who ask a tip for more. May be empty.
  virtual Phrase rule_of_thumb(const Position& /*position*/) const { return {}; }

  /// The game's progress or goal, such as "Move 15".
  virtual Phrase caption(const Record& record) const = 0;

  /// Describes what a legal action did.
  virtual Phrase describe_action(const Position& before, const Action& action,
                                 const PlayerNames& names) const = 0;

  /// Summarises the actions in [`first`, `end`), all from one turn, in one short sentence.
  virtual Phrase describe_turn(const History& history, int first, int end,
                               const PlayerNames& names) const = 0;

  /// Describes a choice without its result: "Mia chose to stop."
  virtual Phrase describe_choice(const Action& action, const Phrase& name) const = 0;

  /// Describes how a final position was won. May be empty.
  virtual Phrase describe_ending(const Position& position, const PlayerNames& names) const = 0;

  /// The same kinds for every player, the most impressive first.
  virtual std::vector<Statistic> statistics(const History& history, int player) const = 0;

  /// How far a player has got, to rank those who did not win. More is better.
  virtual int progress(const Position& /*position*/, int /*player*/) const { return 0; }

  /// Names a choice, capitalised to begin a line or a sentence: "Slot 7", "Stopping".
  virtual Phrase label(const Action& action) const = 0;

  virtual Reaction reaction_to(const Position& before, const Action& action) const = 0;

  /// Confirmation text for a choice that the tutor finds doubtful, and for resigning.
  virtual YesOrNo doubt_question(const Position&, const Action&, const PlayerNames&) const {
    return {};
  }
  virtual Phrase resign_warning(const Position& position, const PlayerNames& names) const = 0;

  virtual Phrase rival_style(int rung) const = 0;
  /// Describes `medium` and above. The weaker levels have the same text in every game.
  virtual Phrase level_style(Level level) const = 0;
  virtual Phrase head_start_help() const = 0;
  virtual OptionText option(std::string_view /*key*/, std::string_view /*value*/) const {
    return {};
  }
};

}  // namespace slidestop::app

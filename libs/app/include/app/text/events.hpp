#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "app/text/narrator.hpp"
#include "session/session.hpp"

// Turns a session's events and prompts into sentences.

namespace slidestop::app {

enum class Tone : std::uint8_t {
  plain,
  advice,
  good,
  bad,
  transient,  ///< A hint, such as why a command did nothing. The next key clears it.
};

struct Remark {
  Phrase text{};
  Tone tone = Tone::plain;
};

/// Empty for an event that needs no text. The event must come from `session`. Unless
/// `with_figures`, the coach's reasons are the short ones.
Remark remark_on(const session::Event& event, const session::Session& session,
                 const Narrator& narrator, bool with_figures);

/// "Ada's turn.", or the status of the computer, the coach or the remote players.
Phrase headline(const session::Session& session);

/// The result of a finished game, such as "Ada wins!".
Phrase verdict(const Record& record);

/// The verdict, except that a lone person who has beaten computers reads "You win!".
Phrase cheer(const Record& record);

/// The text of a session's prompt.
struct PromptText {
  struct Choice {
    Phrase label;
    char32_t key;
    session::Command::Verb verb;
  };

  Phrase title;
  Phrase text;
  std::vector<Choice> replies;  ///< The safe reply is first. Empty when dice are to be typed.
};

PromptText prompt_text(const session::Session& session, const Narrator& narrator);

/// The look on a player's face.
enum class Face : std::uint8_t { calm, thinking, glad, worried, beaten };

/// A person who has lost is never made to cry, and a level's robot has only one look.
Face face_after_game(const Seat& seat, bool has_won);

/// A short line spoken by a player.
struct Speech {
  int player = 0;
  Phrase text;
  bool is_fresh = false;  ///< It refers to the latest action, or to the start of the game.
  Face face = Face::calm;
};

/// What a rival at the table says at this point in the game, if anything.
std::optional<Speech> speech_in(const Record& record, const Narrator& narrator);

}  // namespace slidestop::app

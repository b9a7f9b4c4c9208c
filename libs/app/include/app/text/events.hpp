#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "app/text/narrator.hpp"
#include "session/session.hpp"

// What a session has to say, as whole sentences.

namespace slidestop::app {

enum class Tone : std::uint8_t {
  plain,
  advice,
  good,
  bad,
  passing,  ///< Why something did nothing. It is gone with the next key.
};

struct Remark {
  Phrase text{};
  Tone tone = Tone::plain;
};

/// Empty for an event that needs no words of its own. It must have come from that session.
Remark remark_on(const session::Event& event, const session::Session& session,
                 const Narrator& narrator);

/// "Ada's turn.", or how the computer, the coach or the others are getting on.
Phrase headline(const session::Session& session);

/// "Ada wins!" as a sentence, for a finished game.
Phrase verdict(const Record& record);

/// A session's query, ready to be put.
struct PromptText {
  struct Choice {
    Phrase label;
    char32_t key;
    session::Command::Verb verb;
  };

  Phrase title;
  Phrase text;
  std::vector<Choice> replies;  ///< The safe one first. The dice have none: they are typed.
};

PromptText prompt_text(const session::Session& session, const Narrator& narrator);

/// A rival's few words.
struct Speech {
  int player = 0;
  Phrase text;
  bool is_fresh = false;  ///< It is about the very last action, or the start.
};

/// What a rival at the table is saying at this point of a game, if any is.
std::optional<Speech> speech_in(const Record& record, const Narrator& narrator);

}  // namespace slidestop::app

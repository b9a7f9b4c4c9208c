#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "rules/game.hpp"

namespace slidestop::app {

/// One element of a page. The full-screen front end draws it, and the plain front end prints it.
struct Block {
  enum class Kind : std::uint8_t {
    heading,
    text,
    table,    ///< `rows`; the first row holds the column headings.
    diagram,  ///< The game's picture of `position`, with `action` about to be taken.
    chart,    ///< `values` in order. `text` summarises them in words.
    badge,    ///< `text` is its name, and `detail` how to earn it.
  };

  Kind kind = Kind::text;
  Phrase text{};
  Phrase detail{};
  std::vector<std::vector<Phrase>> rows{};
  Position position{};
  std::optional<Action> action = std::nullopt;
  std::vector<double> values{};
  bool tells_trend = false;  ///< A chart's `text` already says how its values have changed.
  bool is_for_ear = false;   ///< It says what a diagram shows, so the full screen leaves it out.
  bool earned = false;
  bool are_results =
      false;               ///< Each value is a game: 1 for a win, a half for a draw, 0 for a loss.
  std::string portrait{};  ///< A portrait to show beside the text.
  std::string_view badge{};  ///< The name of a file in assets/badges.
};

Block heading(const Phrase& text);
Block paragraph(const Phrase& text);
Block paragraph_for_ear(const Phrase& text);
Block table(std::vector<std::vector<Phrase>> rows);

/// `position` and `action` are written in the game's notation.
Block diagram(Game game, const char* position, const char* action = nullptr);

}  // namespace slidestop::app

#pragma once

#include <cstdint>
#include <optional>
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
  bool earned = false;
  bool are_shares = false;  ///< The values are from 0 to 1, and are shown as percentages.
  std::string portrait{};   ///< A portrait to show beside the text.
};

Block heading(const Phrase& text);
Block paragraph(const Phrase& text);
Block table(std::vector<std::vector<Phrase>> rows);

/// `position` and `action` are written in the game's notation.
Block diagram(Game game, const char* position, const char* action = nullptr);

}  // namespace slidestop::app

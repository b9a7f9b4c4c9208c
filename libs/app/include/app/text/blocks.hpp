#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/game.hpp"

namespace slidestop::app {

/// A part of a page to read. The full screen draws it, and plain play prints or speaks it.
struct Block {
  enum class Kind : std::uint8_t {
    heading,
    text,
    table,    ///< `rows`, of which the first names the columns.
    diagram,  ///< The game's own picture of `position`, and of `action` about to be taken.
    chart,    ///< `values` from first to last. `text` says the same in words.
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
  std::string portrait{};   ///< A face to go beside a text.
};

Block heading(const Phrase& text);
Block paragraph(const Phrase& text);
Block table(std::vector<std::vector<Phrase>> rows);

/// The position and the action are in the notation.
Block diagram(Game game, const char* position, const char* action = nullptr);

}  // namespace slidestop::app

#include <fmt/format.h>

#include "engine/puzzle.hpp"
#include "fingerprint.hpp"
#include "rules/cantstop/notation.hpp"
#include "rules/text.hpp"

namespace slidestop::assets {
std::string_view cantstop_puzzles();
}

namespace slidestop::cantstop {

// A line holds a difficulty from 0, an answer and a position, with tabs between. The file is
// compiled in, and a test reads every line, so nothing here can fail.
std::vector<Puzzle> puzzles() {
  std::vector<Puzzle> all;
  for (const std::string_view line : split(assets::cantstop_puzzles(), '\n')) {
    if (line.empty() || line.starts_with('#')) continue;
    const std::vector<std::string_view> fields = split(line, '\t');
    const State state = *parse_state(fields.at(2));
    all.push_back({.id = fmt::format("c{:08x}", fingerprint(fields[2]) >> 32),
                   .task = state.dice() ? Puzzle::Task::pairing : Puzzle::Task::roll_or_stop,
                   .difficulty = static_cast<Puzzle::Difficulty>(parse_number(fields[0]).value()),
                   .position = state,
                   .answer = *parse_action(fields[1])});
  }
  return all;
}

}  // namespace slidestop::cantstop

#include "base/text.hpp"
#include "engine/puzzle.hpp"
#include "fingerprint.hpp"
#include "rules/cantstop/notation.hpp"

namespace slidestop::assets {
std::string_view cantstop_puzzles();
}

namespace slidestop::cantstop {
namespace {

std::string id_of_position(std::string_view notation) {
  const std::uint64_t bits = fingerprint(notation);
  std::string id = "c";
  for (int shift = 60; shift >= 32; shift -= 4) id += "0123456789abcdef"[bits >> shift & 15];
  return id;
}

}  // namespace

// Each line has four tab-separated fields: difficulty from 0, first answer, position, and number of
// actions. The file is compiled in and a test reads every line, so parsing cannot fail. The id is a
// hash of the position, so it is never reused for another puzzle.
std::vector<Puzzle> puzzles() {
  std::vector<Puzzle> all;
  for (const std::string_view line : split(assets::cantstop_puzzles(), '\n')) {
    if (line.empty() || line.starts_with('#')) continue;
    const std::vector<std::string_view> fields = split(line, '\t');
    const State state = *parse_state(fields.at(2));
    all.push_back({.id = id_of_position(fields[2]),
                   .task = Puzzle::Task::pairing,
                   .difficulty = static_cast<Puzzle::Difficulty>(parse_number(fields[0]).value()),
                   .position = state,
                   .answer = *parse_action(fields[1]),
                   .moves = parse_number(fields.at(3)).value()});
  }
  return all;
}

}  // namespace slidestop::cantstop

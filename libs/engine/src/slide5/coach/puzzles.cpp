#include "base/text.hpp"
#include "engine/puzzle.hpp"
#include "rules/history.hpp"
#include "rules/slide5/notation.hpp"

namespace slidestop::assets {
std::string_view slide5_puzzles();
}

namespace slidestop::slide5 {
namespace {

Puzzle::Difficulty difficulty_named(std::string_view name) {
  using enum Puzzle::Difficulty;
  if (name == "easy") return easy;
  return name == "medium" ? medium : hard;
}

}  // namespace

std::vector<Puzzle> puzzles() {
  std::vector<Puzzle> all;
  for (const std::string_view line : split(assets::slide5_puzzles(), '\n')) {
    if (line.empty() || line.starts_with('#')) continue;
    // The file is compiled in, and a test reads every line.
    const std::vector<std::string_view> fields = split(line, '\t');
    all.push_back({.id = std::string(fields.at(0)),
                   .task = fields.at(1) == "win" ? Puzzle::Task::win : Puzzle::Task::defend,
                   .difficulty = difficulty_named(fields.at(2)),
                   .position = parse_history(Game::slide5, fields.at(5))->current(),
                   .answer = *parse_move(fields.at(4)),
                   .moves = parse_number(fields.at(3)).value_or(1)});
  }
  return all;
}

}  // namespace slidestop::slide5

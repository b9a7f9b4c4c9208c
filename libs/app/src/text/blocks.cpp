#include "app/text/blocks.hpp"

#include "rules/history.hpp"

namespace slidestop::app {

Block heading(const Phrase& text) { return {Block::Kind::heading, text}; }
Block paragraph(const Phrase& text) { return {Block::Kind::text, text}; }

Block paragraph_for_ear(const Phrase& text) { return {.text = text, .is_for_ear = true}; }

Block table(std::vector<std::vector<Phrase>> rows) {
  return {.kind = Block::Kind::table, .rows = std::move(rows)};
}

Block diagram(Game game, const char* position, const char* action) {
  Block block{.kind = Block::Kind::diagram, .position = parse_history(game, position)->current()};
  if (action != nullptr) block.action = *parse_action(game, action);
  return block;
}

}  // namespace slidestop::app

#include "app/core/page.hpp"

#include <algorithm>

#include "app/core/app.hpp"

namespace slidestop::app {

int PageLayer::card_count() const {
  return is_deck ? static_cast<int>(std::ranges::count(blocks, Block::Kind::heading, &Block::kind))
                 : 1;
}

std::span<const Block> PageLayer::blocks_of(int index) const {
  if (!is_deck) return blocks;
  const auto next_heading = [this](auto from) {
    return std::ranges::find(from + 1, blocks.end(), Block::Kind::heading, &Block::kind);
  };
  auto first = blocks.begin();
  for (int skipped = 0; skipped < index; ++skipped) first = next_heading(first);
  return {first, next_heading(first)};
}

void show_page(App& app, const Phrase& title, std::vector<Block> blocks) {
  app.layers().open<PageLayer>(title, std::move(blocks));
}

void show_notice(App& app, const Phrase& title, const Phrase& text) {
  show_page(app, title, {paragraph(text)});
}

void TextEntry::submit(App& app, const std::string& typed) {
  text = typed;
  const Result<> taken = accept_(app, typed);
  problem = taken ? Phrase() : as_sentence(taken.error().why());
}

void ask_for_text(App& app, const Phrase& title, const Phrase& prompt, const std::string& text,
                  TextEntry::Accept accept) {
  app.layers().open<TextEntry>(title, prompt, text, std::move(accept));
}

}  // namespace slidestop::app

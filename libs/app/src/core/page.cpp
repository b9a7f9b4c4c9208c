#include "app/core/page.hpp"

#include "app/core/app.hpp"

namespace slidestop::app {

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

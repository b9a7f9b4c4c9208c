#pragma once

#include <span>
#include <string>
#include <vector>

#include "app/core/layer.hpp"
#include "app/text/blocks.hpp"

namespace slidestop::app {

/// A read-only window, such as the rules, the statistics or a notice.
class PageLayer : public Layer {
 public:
  PageLayer(Phrase heading, std::vector<Block> content)
      : title(std::move(heading)), blocks(std::move(content)) {}

  bool is_window() const override { return true; }

  /// In a deck, each heading begins a card. Any other page is one card.
  int card_count() const;

  /// A card's blocks, its heading included.
  std::span<const Block> blocks_of(int index) const;

  Phrase title;
  std::vector<Block> blocks;
  bool is_deck = false;  ///< The full-screen front end shows one card at a time.
  int card = 0;
  int scroll = 0;  ///< The first visible line, in the full-screen front end.
};

void show_page(App& app, const Phrase& title, std::vector<Block> blocks);
void show_notice(App& app, const Phrase& title, const Phrase& text);

/// A window that asks for one line of text.
class TextEntry : public Layer {
 public:
  /// On success this callback must close the entry. An error leaves it open, with its text.
  using Accept = std::function<Result<>(App&, const std::string&)>;

  TextEntry(Phrase heading, Phrase prompt_text, std::string first_text, Accept accept)
      : title(std::move(heading)),
        prompt(std::move(prompt_text)),
        text(std::move(first_text)),
        accept_(std::move(accept)) {}

  bool is_window() const override { return true; }
  void submit(App& app, const std::string& typed);

  Phrase title;
  Phrase prompt;
  std::string text;
  Phrase problem;  ///< The error from the last `submit`.

  /// The text may be a game of many lines. A paste of several lines is then submitted as it is.
  bool takes_game = false;

 private:
  Accept accept_;
};

void ask_for_text(App& app, const Phrase& title, const Phrase& prompt, const std::string& text,
                  TextEntry::Accept accept);

}  // namespace slidestop::app

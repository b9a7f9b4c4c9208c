#include <utility>

#include "dialogue.hpp"

namespace slidestop::plain {
namespace {

/// Line by line, a position is set up by typing its notation.
class EditorTalk final : public Talk {
 public:
  EditorTalk(Voice& voice, app::Editor& editor) : Talk(voice), editor_(editor) {}

  void forget() override { told_.clear(); }

  Phrase ask() override {
    const std::string notation = editor_.notation();
    if (const std::string before = std::exchange(told_, notation); before != notation) {
      voice().draw(editor_.position(), editor_.seats());
      voice().say(phrase("The position is {notation}", {{"notation", notation}}));
      voice().say(editor_.problem());
      if (before.empty()) voice().say(prompts().notation_help());
    }
    return phrase("Type a position, or press Enter to study this one (H help, back):");
  }

 private:
  const Prompts& prompts() const { return voice().prompts(game_of(editor_.position())); }

  Result<> answer(const Typed& typed) override {
    if (describes_part(typed, editor_.position(), cast_of(editor_.seats()))) return {};
    if (!typed.text.empty()) return editor_.take(typed.text);
    editor_.finish(app());
    return {};
  }

  app::Shortcuts own_words() override { return board_words(editor_.position(), editor_.seats()); }

  void help() override {
    voice().say_item(prompts().notation_help());
    voice().say_item(prompts().part_help());
  }

  app::Editor& editor_;
  std::string told_;
};

}  // namespace

std::unique_ptr<Talk> talk_about(Voice& voice, app::Editor& editor) {
  return std::make_unique<EditorTalk>(voice, editor);
}

}  // namespace slidestop::plain

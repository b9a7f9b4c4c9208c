#include <utility>

#include "dialogue.hpp"

namespace slidestop::plain {
namespace {

/// In the plain front end, a position is set up by typing its notation.
class EditorDialogue final : public Dialogue {
 public:
  EditorDialogue(Output& output, app::EditorLayer& editor) : Dialogue(output), editor_(editor) {}

  void reset() override { printed_.clear(); }

  Phrase ask() override {
    const std::string notation = editor_.notation();
    if (const std::string before = std::exchange(printed_, notation); before != notation) {
      output().draw(editor_.position(), editor_.seats());
      output().say(phrase("The position is {notation}", {{"notation", notation}}));
      output().say(editor_.problem());
      if (before.empty()) output().say(prompts().notation_help());
    }
    return phrase("Type a position, or press Enter to study this one (H help, back):");
  }

 private:
  const GamePrompts& prompts() const { return output().prompts(game_of(editor_.position())); }

  bool takes_records() const override { return true; }

  Result<> answer(const TypedLine& typed) override {
    if (describes_part(typed, editor_.position(), player_names(editor_.seats()))) return {};
    if (!typed.text.empty()) return editor_.take(app(), typed.text);
    editor_.finish(app());
    return {};
  }

  app::Shortcuts own_commands() override {
    return board_commands(editor_.position(), editor_.seats());
  }

  void help() override {
    output().say_item(prompts().notation_help());
    output().say_item(prompts().part_help());
  }

  app::EditorLayer& editor_;
  std::string printed_;
};

}  // namespace

std::unique_ptr<Dialogue> make_dialogue(Output& output, app::EditorLayer& editor) {
  return std::make_unique<EditorDialogue>(output, editor);
}

}  // namespace slidestop::plain

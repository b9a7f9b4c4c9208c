// Dialogues for the two windows that are not menus: a page and a text entry.

#include <utility>

#include "chart.hpp"
#include "dialogue.hpp"
#include "i18n/text_layout.hpp"

namespace slidestop::plain {
namespace {

using app::Block;

void print_table(Output& output, const Block& table) {
  std::vector<std::vector<std::string>> cells;
  for (const Lines& row : table.rows) {
    cells.emplace_back();
    for (const Phrase& cell : row) cells.back().push_back(output.app().say(cell));
  }
  output.print(i18n::tabulated(cells));
}

/// Repeats the heading with each cell, since a screen reader's user cannot glance up the column.
void say_table_in_sentences(Output& output, const Block& table) {
  say_heading(output, table.rows.at(0).at(0));
  for (std::size_t index = 1; index < table.rows.size(); ++index) {
    const Lines& row = table.rows[index];
    Lines cells;
    for (std::size_t column = 1; column < row.size(); ++column) {
      if (row[column].empty()) continue;
      cells.push_back(phrase("{heading} {value}",
                             {{"heading", table.rows[0].at(column)}, {"value", row[column]}}));
    }
    output.say_item(phrase("{row}: {cells}.", {{"row", row.at(0)}, {"cells", comma_list(cells)}}));
  }
}

void print_diagram(Output& output, const Block& diagram) {
  const Game game = game_of(diagram.position);
  const auto seats = default_seats(game, player_count(diagram.position));
  const auto after = diagram.action ? slidestop::apply(diagram.position, *diagram.action)
                                    : Result(diagram.position);
  if (!after) return;
  if (diagram.action) {
    output.say(output.narrator(game).describe_action(diagram.position, *diagram.action,
                                                     player_names(seats)));
  }
  output.print(output.prompts(game).picture(*after, seats, output.app().preferences().language()));
}

void say_block(Output& output, const Block& block) {
  switch (block.kind) {
    case Block::Kind::heading: output.blank_line(); return say_heading(output, block.text);
    case Block::Kind::text: return output.say(block.text);
    case Block::Kind::chart:
      if (!output.has_pictures())
        return output.say(block.text + (block.tells_trend ? Phrase() : trend_of(block.values)));
      output.say(block.text);
      return output.print(bars_of(block.values));
    case Block::Kind::table:
      return output.has_pictures() ? print_table(output, block)
                                   : say_table_in_sentences(output, block);
    case Block::Kind::diagram:
      if (output.has_pictures()) print_diagram(output, block);
      return;
    case Block::Kind::badge: break;
  }
  const Phrase state = block.earned ? phrase("Earned: {prize}.", {{"prize", block.text}})
                                    : phrase("Still to earn: {prize}.", {{"prize", block.text}});
  output.say_item(state + block.detail);
}

/// Printed text stays on the screen, so a page closes as soon as it has been printed.
class PageDialogue final : public Dialogue {
 public:
  PageDialogue(Output& output, app::PageLayer& page) : Dialogue(output), page_(page) {}

  bool advance() override {
    if (page_.has_job()) return false;
    output().blank_line();
    output().say(page_.title);
    say_blocks(output(), page_.blocks);
    output().blank_line();
    app().run([&](app::App& app) { app.layers().close(page_); });
    return true;
  }

  Phrase ask() override { return {}; }

 private:
  Result<> answer(const TypedLine& /*typed*/) override { return {}; }

  app::PageLayer& page_;
};

class TextEntryDialogue final : public Dialogue {
 public:
  TextEntryDialogue(Output& output, app::TextEntry& entry) : Dialogue(output), entry_(entry) {}

  Phrase ask() override {
    if (!std::exchange(is_introduced_, true)) output().say({entry_.title, entry_.prompt});
    output().say(entry_.problem);
    if (!offers_text()) return phrase("Type it, or press Enter to go back:");
    return phrase("Type it, or back, or press Enter for {text}:", {{"text", entry_.text}});
  }

 private:
  bool takes_records() const override { return entry_.takes_game; }

  bool offers_text() const { return !entry_.text.empty() && entry_.problem.empty(); }

  Result<> answer(const TypedLine& typed) override {
    if (typed.word == "back" || (typed.text.empty() && !offers_text())) {
      entry_.back(app());
    } else {
      entry_.submit(app(), typed.text.empty() ? std::string(entry_.text) : typed.text);
    }
    return {};
  }

  app::TextEntry& entry_;
  bool is_introduced_ = false;
};

}  // namespace

void say_heading(Output& output, const Phrase& heading) {
  if (!heading.empty()) output.say(phrase("{heading}:", {{"heading", heading}}));
}

void say_blocks(Output& output, const std::vector<Block>& blocks) {
  for (const Block& block : blocks) say_block(output, block);
}

std::unique_ptr<Dialogue> make_dialogue(Output& output, app::PageLayer& page) {
  return std::make_unique<PageDialogue>(output, page);
}

std::unique_ptr<Dialogue> make_dialogue(Output& output, app::TextEntry& entry) {
  return std::make_unique<TextEntryDialogue>(output, entry);
}

}  // namespace slidestop::plain

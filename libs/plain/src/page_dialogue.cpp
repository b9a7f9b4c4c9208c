// The two windows that are not menus: a page to read, and a line of text to type.

#include <utility>

#include "chart.hpp"
#include "dialogue.hpp"
#include "i18n/text_layout.hpp"

namespace slidestop::plain {
namespace {

using app::Block;

void print_table(Voice& voice, const Block& table) {
  std::vector<std::vector<std::string>> cells;
  for (const Lines& row : table.rows) {
    cells.emplace_back();
    for (const Phrase& cell : row) cells.back().push_back(voice.app().say(cell));
  }
  voice.print(i18n::tabulated(cells));
}

/// A listener cannot look up to see which column a number is in.
void speak_table(Voice& voice, const Block& table) {
  say_heading(voice, table.rows.at(0).at(0));
  for (std::size_t index = 1; index < table.rows.size(); ++index) {
    const Lines& row = table.rows[index];
    Lines cells;
    for (std::size_t column = 1; column < row.size(); ++column) {
      if (row[column].empty()) continue;
      cells.push_back(phrase("{heading} {value}",
                             {{"heading", table.rows[0].at(column)}, {"value", row[column]}}));
    }
    voice.say_item(phrase("{row}: {cells}.", {{"row", row.at(0)}, {"cells", comma_list(cells)}}));
  }
}

void print_diagram(Voice& voice, const Block& diagram) {
  const Game game = game_of(diagram.position);
  const auto seats = default_seats(game, player_count(diagram.position));
  const auto after = diagram.action ? slidestop::apply(diagram.position, *diagram.action)
                                    : Result(diagram.position);
  if (!after) return;
  if (diagram.action) {
    voice.say(voice.narrator(game).tell(diagram.position, *diagram.action, cast_of(seats)));
  }
  voice.print(voice.prompts(game).picture(*after, seats, voice.app().preferences().language()));
}

void read_block(Voice& voice, const Block& block) {
  switch (block.kind) {
    case Block::Kind::heading: voice.leave_gap(); return say_heading(voice, block.text);
    case Block::Kind::text: return voice.say(block.text);
    case Block::Kind::chart:
      if (!voice.draws()) return voice.say(block.text + trend_of(block.values));
      voice.say(block.text);
      return voice.print(bars_of(block.values));
    case Block::Kind::table:
      return voice.draws() ? print_table(voice, block) : speak_table(voice, block);
    case Block::Kind::diagram:
      if (voice.draws()) print_diagram(voice, block);
      return;
    case Block::Kind::badge: break;
  }
  const Phrase state = block.earned ? phrase("Earned: {prize}.", {{"prize", block.text}})
                                    : phrase("Still to earn: {prize}.", {{"prize", block.text}});
  voice.say_item(state + block.detail);
}

/// What has been printed stays in sight, so a page closes by itself.
class PageTalk final : public Talk {
 public:
  PageTalk(Voice& voice, app::Page& page) : Talk(voice), page_(page) {}

  bool carry_on() override {
    if (page_.is_working()) return false;
    voice().leave_gap();
    voice().say(page_.title);
    read_out(voice(), page_.blocks);
    voice().leave_gap();
    app().run([&](app::App& app) { app.layers().close(page_); });
    return true;
  }

  Phrase ask() override { return {}; }

 private:
  Result<> answer(const Typed& /*typed*/) override { return {}; }

  app::Page& page_;
};

class EntryTalk final : public Talk {
 public:
  EntryTalk(Voice& voice, app::Entry& entry) : Talk(voice), entry_(entry) {}

  Phrase ask() override {
    if (!std::exchange(is_introduced_, true)) voice().say({entry_.title, entry_.prompt});
    voice().say(entry_.problem);
    if (!offers_text()) return phrase("Type it, or press Enter to go back:");
    return phrase("Type it, or back, or press Enter for {text}:", {{"text", entry_.text}});
  }

 private:
  bool offers_text() const { return !entry_.text.empty() && entry_.problem.empty(); }

  Result<> answer(const Typed& typed) override {
    if (typed.word == "back" || (typed.text.empty() && !offers_text())) {
      entry_.back(app());
    } else {
      entry_.submit(app(), typed.text.empty() ? std::string(entry_.text) : typed.text);
    }
    return {};
  }

  app::Entry& entry_;
  bool is_introduced_ = false;
};

}  // namespace

void say_heading(Voice& voice, const Phrase& heading) {
  if (!heading.empty()) voice.say(phrase("{heading}:", {{"heading", heading}}));
}

void read_out(Voice& voice, const std::vector<Block>& blocks) {
  for (const Block& block : blocks) read_block(voice, block);
}

std::unique_ptr<Talk> talk_about(Voice& voice, app::Page& page) {
  return std::make_unique<PageTalk>(voice, page);
}

std::unique_ptr<Talk> talk_about(Voice& voice, app::Entry& entry) {
  return std::make_unique<EntryTalk>(voice, entry);
}

}  // namespace slidestop::plain

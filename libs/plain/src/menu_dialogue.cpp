#include <utility>

#include "app/boards/board.hpp"
#include "base/unicode.hpp"
#include "dialogue.hpp"
#include "results.hpp"

namespace slidestop::plain {
namespace {

Phrase row_text(const app::Row& row) {
  if (row.value.empty()) return row.label;
  return phrase("{label}: {value}", {{"label", row.label}, {"value", row.value}});
}

/// Where the full-screen front end shows portraits, the list adds each row's description.
Phrase list_line(const app::Row& row, app::Menu::Form form) {
  if (row.look.dim && form == app::Menu::Form::ladder) {
    return comma_list(Lines{row.label, phrase("not met yet")});
  }
  Lines parts;
  parts.push_back(row_text(row));
  if (!row.look.tag.empty()) parts.push_back(row.look.tag);
  if (!row.look.goals.empty())
    parts.push_back(plural("{count} star of 3", "{count} stars of 3", row.look.stars()));
  if (row.look.done) parts.back() = phrase("{item} (done)", {{"item", parts.back()}});
  const bool has_portraits = form == app::Menu::Form::ladder || form == app::Menu::Form::gallery;
  if (!has_portraits || row.help.empty()) return comma_list(parts);
  return as_sentence(comma_list(parts)) + row.help;
}

Phrase help_line(const app::Row& row) {
  Phrase line = as_sentence(row.label) + row.help;
  for (const auto& [goal, reached] : row.look.goals) {
    if (row.look.dim) break;
    line += reached ? phrase("Earned: {prize}.", {{"prize", goal}})
                    : phrase("Still to earn: {prize}.", {{"prize", goal}});
  }
  return line;
}

/// A menu is a numbered list. A setting with more than two options has a list of its own.
class MenuDialogue final : public Dialogue {
 public:
  MenuDialogue(Output& output, app::MenuLayer& layer) : Dialogue(output), layer_(layer) {}

  std::optional<int> exit_status() const override {
    const auto* const board = dynamic_cast<app::BoardLayer*>(&app().layers().screen());
    return is_results() && board != nullptr && board->is_game() ? std::optional(0) : std::nullopt;
  }

  void update() override {
    if (is_results() && !std::exchange(results_printed_, true)) {
      say_results(output(), std::get<app::Results>(menu().content));
    }
    const bool is_being_asked = !printed_.empty() && &app().layers().top() == &layer_;
    if (menu().is_live && is_being_asked && layer_.failure().empty()) say_what_is_new();
    if (!menu().progress) {
      printed_percent_ = -1;
      return;
    }
    if (printed_percent_ < 0) output().say(menu().text);
    printed_percent_ = std::max(printed_percent_, 0);
    output().say_progress(*menu().progress, printed_percent_);
  }

  void reset() override {
    printed_.clear();
    open_row_.reset();
  }

  Phrase ask() override {
    if (is_yes_or_no()) return yes_or_no_question(menu().title, menu().text);
    if (open_row_) return ask_for_option(menu().rows.at(*open_row_));
    say_what_is_new();
    if (layer_.wait_reason() == app::WaitReason::reply) return {};
    if (menu().rows.empty()) return phrase("Press Enter to go back:");
    if (menu().rows.size() == 1) {
      return phrase("Press Enter for {choice} (H help):", {{"choice", menu().rows.front().label}});
    }
    return phrase(
        "Choose 1 to {last}, or just Enter for {likeliest} (H help):",
        {{"last", menu().rows.size()}, {"likeliest", menu().rows.at(default_row()).label}});
  }

 private:
  const app::Menu& menu() const { return layer_.menu(); }

  int default_row() const {
    return menu().default_row < std::ssize(menu().rows) ? menu().default_row : 0;
  }

  bool is_title() const { return menu().form == app::Menu::Form::title; }
  bool is_results() const { return menu().form == app::Menu::Form::results; }
  bool explains_navigation() const override { return is_title(); }

  bool is_yes_or_no() const {
    const auto& rows = menu().rows;
    return rows.size() == 2 && rows[0].key == U'n' && rows[1].key == U'y' && rows[1].help.empty();
  }

  /// Prints the lines that have changed: after a setting changes, often only that setting's line.
  void say_what_is_new() {
    Lines lines{menu().title, menu().text + (is_title() ? profile_notice(app()) : Phrase())};
    for (const app::Row& row : menu().rows) {
      lines.push_back(numbered(lines.size() - 2, list_line(row, menu().form)));
    }
    const bool is_all_new = lines.size() != printed_.size() || lines.front() != printed_.front();
    if (is_all_new) output().blank_line();
    // The title of the results is the verdict, which the board has just printed.
    for (std::size_t index = is_results() ? 1 : 0; index < lines.size(); ++index) {
      if (!is_all_new && lines[index] == printed_[index]) continue;
      if (is_all_new && index >= 2) say_heading(output(), menu().rows[index - 2].look.section);
      index < 2 ? output().say(lines[index]) : output().say_item(lines[index]);
      if (index == 1 && is_all_new && !menu().blocks.empty()) say_blocks(output(), menu().blocks);
    }
    printed_ = lines;
  }

  Phrase ask_for_option(const app::Row& row) {
    if (!std::exchange(options_printed_, true)) {
      output().say({row_text(row), row.help});
      for (std::size_t index = 0; index < row.options.labels.size(); ++index) {
        output().say_item(numbered(index, row.options.labels[index]));
      }
    }
    return phrase("Choose 1 to {last}, or press Enter to leave it:",
                  {{"last", row.options.labels.size()}});
  }

  bool matches_label(const TypedLine& typed, const Phrase& label) const {
    return case_folded(app().say(label)) == case_folded(typed.text);
  }

  std::optional<int> find_row(const TypedLine& typed) const {
    const auto& rows = menu().rows;
    if (is_yes_or_no()) return typed.is_yes() ? 1 : 0;
    if (typed.word.empty()) return default_row();
    if (const auto number = typed.item_among(rows.size())) return number;
    for (int row = 0; row < std::ssize(rows); ++row) {
      const char32_t key = rows[row].key;
      const bool spells_key =
          (key == U'y' && typed.is_yes()) ||
          (key == U'n' && typed.word == "no" && menu().form == app::Menu::Form::window);
      if (typed.is_key(key) || spells_key || matches_label(typed, rows[row].label)) return row;
    }
    return std::nullopt;
  }

  Result<> answer(const TypedLine& typed) override {
    if (open_row_) return answer_option(typed, *open_row_);
    if (menu().rows.empty() && typed.word.empty()) {
      layer_.back(app());
      return {};
    }
    const auto index = find_row(typed);
    // Typing `menu` at the menu prints it again.
    if (typed.word == "menu") reset();
    if (!index) return not_an_answer(typed);
    const app::Row& row = menu().rows[*index];
    if (!row.choose && row.options.labels.size() > 2) {
      open_row_ = index;
      options_printed_ = false;
    } else {
      layer_.choose(app(), *index);
    }
    return {};
  }

  Result<> answer_option(const TypedLine& typed, int index) {
    const app::Row& row = menu().rows.at(index);
    auto option = typed.item_among(row.options.labels.size());
    for (int each = 0; !option && each < std::ssize(row.options.labels); ++each) {
      if (matches_label(typed, row.options.labels[each])) option = each;
    }
    if (!option && !typed.word.empty() && typed.word != "back") return not_an_answer(typed);
    open_row_.reset();
    if (option) layer_.set(app(), index, *option);
    return {};
  }

  /// The board's commands, such as `rematch`, still work in a menu over the board.
  app::Shortcuts own_commands() override {
    app::Shortcuts commands;
    if (dynamic_cast<app::BoardLayer*>(&app().layers().screen()) == nullptr) return commands;
    for (const app::Shortcut& below : app().layers().screen().shortcuts(app())) {
      commands.push_back(
          {below.key, below.word, {}, below.meaning, [act = below.act](app::App& app) {
             app.layers().close_windows();
             act(app);
           }});
    }
    return commands;
  }

  void help() override {
    for (std::size_t index = 0; index < menu().rows.size(); ++index) {
      output().say_item(numbered(index, help_line(menu().rows[index])));
    }
  }

  app::MenuLayer& layer_;
  Lines printed_;
  std::optional<int> open_row_;  ///< The setting whose options are being listed.
  bool options_printed_ = false;
  bool results_printed_ = false;
  int printed_percent_ = -1;
};

}  // namespace

std::unique_ptr<Dialogue> make_dialogue(Output& output, app::MenuLayer& layer) {
  return std::make_unique<MenuDialogue>(output, layer);
}

}  // namespace slidestop::plain

#include <utility>

#include "rules/unicode.hpp"
#include "talk.hpp"

namespace slidestop::plain {
namespace {

Phrase row_words(const menus::Row& row) {
  Lines parts{row.value.empty()
                  ? row.label
                  : phrase("{label}: {value}", {{"label", row.label}, {"value", row.value}})};
  if (row.stars) parts.push_back(plural("{count} star of 3", "{count} stars of 3", *row.stars));
  if (row.done) parts.push_back(phrase_in("has a tick", "done"));
  return comma_list(parts);
}

/// A menu is a numbered list. A setting with more than two options has a list of its own.
class MenuTalk final : public Talk {
 public:
  MenuTalk(Voice& voice, menus::MenuLayer& layer) : Talk(voice), layer_(layer) {}

  void catch_up() override {
    if (!menu().progress) return;
    if (progress_told_ < 0) voice().say({menu().title, menu().text});
    progress_told_ = std::max(progress_told_, 0);
    voice().say_progress(*menu().progress, progress_told_);
  }

  void forget() override {
    told_.clear();
    open_row_.reset();
  }

  Phrase ask() override {
    if (is_yes_or_no()) return yes_or_no_question(menu().title, menu().text);
    if (open_row_) return ask_for_option(menu().rows.at(*open_row_));
    say_what_is_new();
    if (menu().rows.empty()) return phrase("Press Enter to go back:");
    return phrase(
        "Choose 1 to {last} (Enter {likeliest}, H help):",
        {{"last", menu().rows.size()}, {"likeliest", menu().rows.at(layer_.cursor()).label}});
  }

 private:
  const menus::Menu& menu() const { return layer_.menu(); }

  bool is_yes_or_no() const {
    const auto& rows = menu().rows;
    return rows.size() == 2 && rows[0].key == U'n' && rows[1].key == U'y';
  }

  /// After a setting has changed, that is often only its own line.
  void say_what_is_new() {
    Lines lines{menu().title, menu().text};
    for (const menus::Row& row : menu().rows) {
      lines.push_back(numbered(lines.size() - 2, row_words(row)));
    }
    const bool is_all_new = lines.size() != told_.size() || lines.front() != told_.front();
    if (is_all_new) voice().leave_gap();
    for (std::size_t index = 0; index < lines.size(); ++index) {
      if (!is_all_new && lines[index] == told_[index]) continue;
      index < 2 ? voice().say(lines[index]) : voice().say_item(lines[index]);
    }
    told_ = lines;
  }

  Phrase ask_for_option(const menus::Row& row) {
    if (!std::exchange(options_told_, true)) {
      voice().say({row_words(row), row.help});
      for (std::size_t index = 0; index < row.options.size(); ++index) {
        voice().say_item(numbered(index, row.options[index]));
      }
    }
    const std::size_t last = row.options.size();
    if (row.type) {
      return phrase("Choose 1 to {last}, type a name, or press Enter to leave it:",
                    {{"last", last}});
    }
    return phrase("Choose 1 to {last}, or press Enter to leave it:", {{"last", last}});
  }

  bool names(const Typed& typed, const Phrase& label) const {
    return folded(app().say(label)) == folded(typed.text);
  }

  std::optional<int> row_meant(const Typed& typed) const {
    const auto& rows = menu().rows;
    if (is_yes_or_no()) return typed.is_yes() ? 1 : 0;
    if (typed.word.empty()) return layer_.cursor();
    if (const auto number = typed.item_among(rows.size())) return number;
    for (int row = 0; row < std::ssize(rows); ++row) {
      if (typed.is_key(rows[row].key) || names(typed, rows[row].label)) return row;
    }
    return std::nullopt;
  }

  Result<> answer(const Typed& typed) override {
    if (open_row_) return answer_option(typed, *open_row_);
    if (menu().rows.empty() && typed.word.empty()) {
      layer_.back(app());
      return {};
    }
    const auto index = row_meant(typed);
    if (!index) return not_an_answer(typed);
    const menus::Row& row = menu().rows[*index];
    if (row.options.size() > 2 || (row.choose && !row.options.empty())) {
      open_row_ = index;
      options_told_ = false;
    } else {
      layer_.choose(app(), *index);
    }
    return {};
  }

  Result<> answer_option(const Typed& typed, int index) {
    const menus::Row row = menu().rows.at(index);
    auto option = typed.item_among(row.options.size());
    for (int each = 0; !option && each < std::ssize(row.options); ++each) {
      if (names(typed, row.options[each])) option = each;
    }
    const bool leaves = typed.word.empty() || typed.word == "back";
    const bool is_name =
        row.type && typed.word.find_first_not_of("0123456789") != std::string::npos;
    if (!option && !leaves && !is_name) return not_an_answer(typed);
    open_row_.reset();
    if (option) {
      layer_.set(app(), index, *option);
    } else if (!leaves) {
      row.type(app(), typed.text);
      if (auto* entry = menus::as<menus::Entry>(&app().top())) entry->submit(app(), typed.text);
    }
    return {};
  }

  void help() override {
    for (std::size_t index = 0; index < menu().rows.size(); ++index) {
      const menus::Row& row = menu().rows[index];
      voice().say_item(numbered(index, as_sentence(row.label) + row.help));
    }
  }

  menus::MenuLayer& layer_;
  Lines told_;
  std::optional<int> open_row_;  ///< The setting whose options are being asked for.
  bool options_told_ = false;
  int progress_told_ = -1;
};

}  // namespace

std::unique_ptr<Talk> talk_about(Voice& voice, menus::MenuLayer& layer) {
  return std::make_unique<MenuTalk>(voice, layer);
}

}  // namespace slidestop::plain

// Collects the active key bindings: the top layer's own, its shortcuts, and the global keys.

#include <algorithm>

#include "app/boards/editor.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "board_controller.hpp"
#include "controller/controller.hpp"
#include "i18n/keyboard.hpp"
#include "menu_keys.hpp"
#include "replay_screen.hpp"

namespace slidestop::controller {
namespace {

bool is_bound(const Bindings& bindings, Key key) {
  return std::ranges::any_of(bindings, [key](const Binding& binding) {
    return binding.keys.find(key) != std::u32string::npos;
  });
}

/// Empty for a shortcut that has no key.
std::optional<Binding> binding_of(app::App& app, const app::Shortcut& shortcut) {
  Binding binding{{shortcut.key},
                  verbatim(capitalised(to_utf8(shortcut.key))),
                  shortcut.brief,
                  shortcut.meaning,
                  [&app, act = shortcut.act](Key) { act(app); }};
  // None of these plays a move, so a second press is always deliberate.
  binding.repeats = shortcut.word == "tip" || shortcut.word == "undo" || shortcut.word == "redo";
  if (shortcut.word == "redo") {
    binding.keys =
        shortcut.key == 0 ? std::u32string{key::control_r} : binding.keys + key::control_r;
    if (shortcut.key == 0) binding.label = phrase_in("a key", "Ctrl-R");
  } else if (shortcut.word == "try") {
    binding.keys = confirm_keys + binding.keys;
    binding.label = enter_label();
  } else if (shortcut.key == 0) {
    return std::nullopt;
  }
  return binding;
}

Phrase escape_label(app::Layer& layer) {
  if (results_in(layer) != nullptr) return phrase("board");
  const auto* const board = dynamic_cast<app::BoardLayer*>(&layer);
  const bool has_menu = board != nullptr && board->is_game();
  return has_menu ? phrase("menu") : phrase("back");
}

}  // namespace

Bindings Controller::editor_bindings() {
  auto& editor = static_cast<app::EditorLayer&>(app_.layers().top());
  Bindings all = position_editor_->bindings();
  for (Binding& binding : all) {
    binding.act = [this, &editor, act = binding.act](Key key) {
      act(key);
      editor.set(position_editor_->notation());
      edited_notation_ = editor.notation();
    };
  }
  all.push_back({{key::enter},
                 enter_label(),
                 phrase("done"),
                 phrase("analyse this position"),
                 [this, &editor](Key) { editor.finish(app_); }});
  return all;
}

Bindings Controller::layer_bindings() {
  app::Layer* const top = &app_.layers().top();
  if (auto* const menu = dynamic_cast<app::MenuLayer*>(top)) return menu_bindings(app_, *menu);
  if (auto* const page = dynamic_cast<app::PageLayer*>(top))
    return page_bindings(app_, *page, measure_page_);
  if (auto* const replay = dynamic_cast<app::ReplayLayer*>(top))
    return replay_bindings(app_, *replay);
  if (dynamic_cast<app::BoardLayer*>(top) != nullptr) return board_controller_->bindings();
  if (dynamic_cast<app::EditorLayer*>(top) != nullptr) return editor_bindings();
  return {{{key::enter},
           enter_label(),
           phrase("done"),
           phrase("use what you have typed"),
           [this, &entry = dynamic_cast<app::TextEntry&>(*top)](Key) {
             entry.submit(app_, field_.text());
           }}};
}

Bindings Controller::gather_bindings() {
  if (!is_big_enough(size_)) {
    return {{U"q", verbatim("Q"), phrase("quit"), phrase("quit"), [this](Key) { app_.quit(); }}};
  }
  app::Layer& layer = app_.layers().top();
  Bindings all = layer_bindings();
  const auto add = [&all](Binding binding) {
    if (!is_bound(all, binding.keys.front())) all.push_back(std::move(binding));
  };
  const bool is_last = app_.layers().size() == 1;
  const Binding escape{{key::escape},
                       phrase_in("a key", "Esc"),
                       is_last ? Phrase() : escape_label(layer),
                       is_last ? phrase("quit") : escape_label(layer),
                       [this, &layer](Key) { layer.back(app_); }};
  // While text is being typed, letters are not shortcuts.
  if (dynamic_cast<app::TextEntry*>(&layer) != nullptr || row_that_takes_text(layer) != nullptr) {
    add(escape);
    return all;
  }
  for (const app::Shortcut& shortcut : app_.shortcuts()) {
    if (shortcut.word == "quit") {
      if (dynamic_cast<app::PageLayer*>(&layer) == nullptr) {
        add({U"h?", verbatim("H"), phrase("help"), phrase("list the keys"),
             [this](Key) { show_help(); }});
      }
      add(escape);
    }
    if (auto binding = binding_of(app_, shortcut)) add(std::move(*binding));
  }
  return all;
}

/// An unbound character falls back to the Latin letter or the digit on the same physical key.
const Binding* Controller::binding_for(Key& key) const {
  const bool is_typed = key::is_character(key);
  const bool is_answer = is_typed && is_bound(bindings_, U'y');
  for (const Key meant :
       {is_answer ? i18n::answer_key(to_utf8(key), app_.preferences().language()) : Key{0},
        is_typed ? i18n::latin_key(key) : key, is_typed ? i18n::digit_key(key) : key}) {
    for (const Binding& binding : bindings_) {
      if (meant == 0 || binding.keys.find(meant) == std::u32string::npos) continue;
      key = meant;
      return &binding;
    }
  }
  return nullptr;
}

void Controller::show_help() {
  std::vector<std::vector<Phrase>> rows{
      {phrase_in("on the keyboard", "Key"), phrase("What it does")}};
  for (const Binding& binding : bindings_) rows.push_back({binding.label, binding.meaning});
  rows.push_back({phrase_in("a key", "Ctrl-L"), phrase("draw the screen again")});
  if (app_.preferences().settings().mouse) {
    rows.push_back({phrase("Clicking"), phrase("click a choice, or a key in the bottom line")});
  }
  app::show_page(app_, phrase("Keys"), {app::table(rows)});
}

}  // namespace slidestop::controller

// Routes keys and clicks to the top layer, and adds the keys that work everywhere.

#include "input.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "menus/menus.hpp"
#include "replay.hpp"
#include "rules/overloaded.hpp"
#include "table/controls.hpp"
#include "windows/windows.hpp"

namespace slidestop::controller {
namespace {

bool takes_typing(const Binding& binding) { return binding.keys.empty(); }

const Binding* find_binding(const Bindings& bindings, Key key) {
  const auto found = std::ranges::find_if(bindings, [&](const Binding& binding) {
    return takes_typing(binding) ? key::is_character(key)
                                 : binding.keys.find(key) != std::u32string::npos;
  });
  return found == bindings.end() ? nullptr : &*found;
}

void add_common_bindings(Bindings& bindings, const Model& model) {
  const auto add_unless_taken = [&](Binding binding) {
    if (find_binding(bindings, binding.keys.front()) == nullptr) {
      bindings.push_back(std::move(binding));
    }
  };
  add_unless_taken({U"r", "R", "rules", "read the rules", [](App& app, Key) { show_rules(app); }});
  add_unless_taken({U"h?", "H", "help", "list the keys", [](App& app, Key) { show_keys(app); }});
  if (model.layers.size() > 1) {
    add_unless_taken({{key::escape}, "Esc", "back", "go back", [](App& app, Key) { app.close(); }});
  }
  add_unless_taken({U"q", "Q", "quit", "quit", [](App& app, Key) { ask_to_quit(app); }});
}

std::string what_would_work(const Bindings& bindings) {
  const auto offer = [&](int index) {
    return fmt::format("{} to {}", bindings[index].label, bindings[index].meaning);
  };
  const std::string first = "That key does nothing here. Press " + offer(0);
  const std::string both = bindings.size() > 1 ? fmt::format("{}, or {}.", first, offer(1)) : "";
  const bool both_fit = wrap(both, smallest_size.columns - 2).size() == 1;
  return both_fit ? both : first + ".";
}

/// Input finishes any animation, and is then handled as usual.
void begin_input(App& app) {
  app.model.hint.clear();
  if (auto* table = app.screen<Table>()) table->animation = {};
}

/// Nothing can be seen in a window that is too small, so no key may change the game.
void handle_key_blind(App& app, Key key) {
  const auto* menu = std::get_if<MenuWindow>(&app.model.layers.back());
  if (menu == nullptr || menu->kind != MenuKind::ask_quit) {
    if (key == U'q') ask_to_quit(app);
  } else if (key == U'y') {
    app.emit(Quit{});
  } else {
    app.close();
  }
}

}  // namespace

std::vector<Binding> bindings_of(const Model& model) {
  Bindings bindings = std::visit([&](const auto& layer) { return layer_bindings(model, layer); },
                                 model.layers.back());
  add_common_bindings(bindings, model);
  return bindings;
}

void handle_key(App& app, Key key) {
  begin_input(app);
  const Key lowered = key >= U'A' && key <= U'Z' ? key - U'A' + U'a' : key;
  if (!is_big_enough(app.model.size)) return handle_key_blind(app, lowered);

  const Bindings bindings = bindings_of(app.model);
  if (const Binding* binding = find_binding(bindings, lowered)) {
    return binding->act(app, takes_typing(*binding) ? key : lowered);
  }
  auto* table = std::get_if<Table>(&app.model.layers.back());
  if (table != nullptr && table->shows_bust) return dismiss_bust(*table);
  app.model.hint = what_would_work(bindings);
}

void handle_pick(App& app, Pick pick) {
  begin_input(app);
  std::visit(Overloaded{[&](MenuWindow&) { pick_row(app, pick); },
                        [&](GameList&) { pick_game(app, pick.index); },
                        [&](Table&) { pick_on_board(app, pick.index); },
                        [&](Replay& replay) { go_to(replay, pick.index); }, [](auto&) {}},
             app.model.layers.back());
}

}  // namespace slidestop::controller

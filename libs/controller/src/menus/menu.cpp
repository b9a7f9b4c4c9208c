// What all menus share: making rows, and moving among them.

#include <algorithm>

#include "menus/menus.hpp"
#include "rules/text.hpp"
#include "rules/unicode.hpp"

namespace slidestop::controller {
namespace {

Menu top_menu(App& app) { return menu_of(app.model, app.top<MenuWindow>().kind); }

void move_cursor(App& app, int step) {
  const Menu menu = top_menu(app);
  auto& window = app.top<MenuWindow>();
  window.cursor = cycled(menu.row_at(window.cursor), step, static_cast<int>(menu.rows.size()));
  window.has_typed = false;
}

void confirm_row(App& app, const Row& row) {
  if (row.choose) return row.choose(app);
  // In set-up Enter accepts a row, so that pressing it again and again starts a game.
  if (app.top<MenuWindow>().kind == MenuKind::setup) return move_cursor(app, 1);
  row.adjust(app, 1);
}

Bindings row_bindings(const Row& row, MenuKind kind) {
  Bindings bindings;
  if (const auto seat = row.name_of_seat) {
    const auto type = [seat](App& app, Key key) { type_name(app, *seat, key); };
    bindings.push_back({{}, "Type", "a name", "give a name", type});
    bindings.push_back({{key::backspace}, "Backspace", "", "rub out a letter", type});
  }
  if (row.adjust) {
    bindings.push_back(
        {{key::right, key::left}, "←→", "change", "change it", [row](App& app, Key key) {
           row.adjust(app, direction_of(key));
         }});
  }
  const char* const verb = !row.choose && kind == MenuKind::setup ? "next" : "pick";
  bindings.push_back(
      {confirm_keys, "Enter", verb, "pick it", [row](App& app, Key) { confirm_row(app, row); }});
  return bindings;
}

}  // namespace

Menu menu_of(const Model& model, MenuKind kind) {
  switch (kind) {
    case MenuKind::title: return title_menu(model);
    case MenuKind::setup: return setup_menu(model);
    case MenuKind::game: return game_menu(model);
    case MenuKind::game_over: return game_over_menu(model);
    case MenuKind::settings: return settings_menu(model);
    case MenuKind::lessons: return lessons_menu(model);
    case MenuKind::puzzles: return puzzles_menu(model);
    case MenuKind::solver: return solver_menu(model);
    case MenuKind::saved_game: return saved_game_menu(model);
    default: return question_menu(model, kind);
  }
}

Row button(std::string label, std::string help, std::function<void(App&)> choose) {
  return {.label = std::move(label), .help = std::move(help), .choose = std::move(choose)};
}

Row closing_button(std::string label, std::string help, std::function<void(App&)> then) {
  return button(std::move(label), std::move(help), [then = std::move(then)](App& app) {
    app.close();
    if (then) then(app);
  });
}

Row setting(std::string label, std::string value, std::string help,
            std::function<void(App&, int)> adjust) {
  return {.label = std::move(label),
          .value = std::move(value),
          .help = std::move(help),
          .adjust = std::move(adjust)};
}

Bindings layer_bindings(const Model& model, const MenuWindow& window) {
  const Menu menu = menu_of(model, window.kind);
  Bindings bindings;
  for (const Row& row : menu.rows) {
    if (row.shortcut == 0) continue;
    const std::string word = lower_case(words(split(row.label, ',').front()).front());
    bindings.push_back({{row.shortcut},
                        capitalised(to_utf8(row.shortcut)),
                        word,
                        "say " + word,
                        [row](App& app, Key) { row.choose(app); }});
  }
  const Row& row = menu.rows[menu.row_at(window.cursor)];
  if (menu.rows.size() > 1) {
    std::u32string keys{key::down, key::up, key::tab, key::back_tab};
    if (!row.adjust) keys += {key::left, key::right};
    bindings.push_back({keys, "↑↓", "choose", "choose",
                        [](App& app, Key key) { move_cursor(app, direction_of(key)); }});
  }
  const Bindings more = row_bindings(row, window.kind);
  bindings.insert(bindings.end(), more.begin(), more.end());
  return bindings;
}

void pick_row(App& app, Pick pick) {
  const Menu menu = top_menu(app);
  if (pick.index < 0 || pick.index >= std::ssize(menu.rows)) return;
  auto& window = app.top<MenuWindow>();
  const bool was_there = menu.row_at(window.cursor) == pick.index;
  window = {window.kind, pick.index};
  const Row& row = menu.rows[pick.index];
  if (row.choose) return row.choose(app);
  if (pick.step != 0) return row.adjust(app, pick.step);
  if (was_there && !row.name_of_seat) row.adjust(app, 1);
}

}  // namespace slidestop::controller

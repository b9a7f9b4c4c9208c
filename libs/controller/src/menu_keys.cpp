#include "menu_keys.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace slidestop::controller {
namespace {

using app::Menu;
using app::MenuLayer;

void move_cursor(MenuLayer& layer, Key key) {
  const int count = static_cast<int>(layer.menu().rows.size());
  const int step = direction_of(key);
  const bool is_vertical = key == key::up || key == key::down;
  if (key == key::home || key == key::end) return layer.set_cursor(step < 0 ? 0 : count - 1);
  if (key == key::page_up || key == key::page_down) {
    return layer.set_cursor(std::clamp(layer.cursor() + 10 * step, 0, count - 1));
  }
  if (layer.menu().form == Menu::Form::ladder) {
    // The ladder rises to the right, and does not wrap around.
    return layer.set_cursor(
        std::clamp(layer.cursor() + (is_vertical ? -step : step), 0, count - 1));
  }
  const auto* const home = std::get_if<app::HomeProgress>(&layer.menu().content);
  if (home != nullptr && (key == key::left || key == key::right)) {
    // The entries and today's challenges stand side by side.
    return layer.set_cursor(step < 0 ? layer.menu().default_row : home->entries);
  }
  if (layer.menu().form == Menu::Form::gallery && is_vertical && count > app::gallery_columns) {
    const int target = layer.cursor() + step * app::gallery_columns;
    return layer.set_cursor(target < 0 ? layer.cursor() : std::min(target, count - 1));
  }
  layer.set_cursor(cycled(layer.cursor(), step, count));
}

/// `scroll` is empty if the card fits.
Bindings deck_bindings(app::App& app, app::PageLayer& page, const std::function<void(Key)>& scroll,
                       bool has_more) {
  const auto turn = [&page](Key key) {
    const int card = std::clamp(page.card + direction_of(key), 0, page.card_count() - 1);
    if (std::exchange(page.card, card) != card) page.scroll = 0;
  };
  const std::u32string scroll_keys{key::down, key::up,   key::page_down, key::page_up,
                                   U' ',      key::home, key::end};
  Bindings all{{{key::right, key::left},
                verbatim("←→"),
                phrase("choose"),
                phrase("turn the page"),
                turn,
                true},
               {scroll_keys, verbatim("↑↓"), scroll ? phrase("scroll") : Phrase(), phrase("scroll"),
                scroll ? scroll : turn, true}};
  if (has_more) {
    all.push_back(
        {{key::enter}, enter_label(), phrase("next page"), phrase("turn the page"), scroll});
  } else if (page.card + 1 < page.card_count()) {
    all.push_back(
        {{key::enter}, enter_label(), phrase("next page"), phrase("turn the page"), turn});
  } else {
    all.push_back(
        {{key::enter}, enter_label(), phrase("close"), phrase("close this"), [&app, &page](Key) {
           app.layers().close(page);
         }});
  }
  return all;
}

void step_setting(app::App& app, MenuLayer& layer, int index, int step) {
  const app::Row& row = layer.menu().rows.at(index);
  layer.set(app, index,
            cycled(row.options.selected, step, static_cast<int>(row.options.labels.size())));
}

}  // namespace

Bindings menu_bindings(app::App& app, MenuLayer& layer) {
  const Menu& menu = layer.menu();
  if (menu.rows.empty()) return {};
  const app::Row& row = menu.rows[layer.cursor()];
  const bool is_horizontal = menu.form == Menu::Form::game_chooser ||
                             menu.form == Menu::Form::ladder || menu.form == Menu::Form::gallery ||
                             menu.form == Menu::Form::results;
  std::u32string cursor_keys{key::down, key::up,  key::tab,     key::back_tab,
                             key::home, key::end, key::page_up, key::page_down};
  if (!row.options.set)
    cursor_keys.insert(is_horizontal ? 0 : cursor_keys.size(), {key::right, key::left});

  const char* arrows = is_horizontal ? "←→" : "↑↓";
  // The coach's cards stand in a row in one game, and in a column in another.
  if (menu.form == Menu::Form::cards) arrows = "←↑↓→";
  Bindings all{{cursor_keys, verbatim(arrows), phrase("choose"), phrase("choose"),
                [&layer](Key key) { move_cursor(layer, key); }, true}};
  if (row.options.set) {
    all.push_back(
        {{key::right, key::left},
         verbatim("←→"),
         phrase("change"),
         phrase("change it"),
         [&app, &layer](Key key) { step_setting(app, layer, layer.cursor(), direction_of(key)); },
         true});
  }
  const Phrase enter_brief = menu.form == Menu::Form::ladder ? phrase("play") : phrase("go");
  all.push_back({confirm_keys, enter_label(), row.choose ? enter_brief : Phrase(),
                 phrase("go ahead"), [&app, &layer](Key) { layer.choose(app, layer.cursor()); }});
  for (int index = 0; index < std::ssize(menu.rows); ++index) {
    const Key letter = menu.rows[index].key;
    if (letter == 0) continue;
    all.push_back({{letter},
                   verbatim(capitalised(to_utf8(letter))),
                   {},
                   menu.rows[index].label,
                   [&app, &layer, index](Key) { layer.choose(app, index); }});
  }
  return all;
}

void pick_row(app::App& app, MenuLayer& layer, const Input& pick) {
  if (pick.index < 0 || pick.index >= std::ssize(layer.menu().rows)) return;
  if (pick.step != 0 && layer.menu().rows[pick.index].options.set) {
    return step_setting(app, layer, pick.index, pick.step);
  }
  layer.choose(app, pick.index);
}

const app::Results* results_in(const app::Layer& layer) {
  const auto* const menu = dynamic_cast<const MenuLayer*>(&layer);
  return menu == nullptr ? nullptr : std::get_if<app::Results>(&menu->menu().content);
}

const app::Row* row_that_takes_text(app::Layer& layer) {
  const auto* const menu = dynamic_cast<MenuLayer*>(&layer);
  if (menu == nullptr || menu->menu().rows.empty()) return nullptr;
  const app::Row& row = menu->menu().rows[menu->cursor()];
  return row.type ? &row : nullptr;
}

Bindings page_bindings(app::App& app, app::PageLayer& page,
                       const Controller::MeasurePage& measure) {
  const auto scroll = [&page, &measure](Key key) {
    const PageFit fit = measure(page);
    const int last = std::max(0, fit.lines - fit.visible);
    int distance = std::max(1, fit.visible - 1);
    if (key == key::up || key == key::down) distance = 1;
    if (key == key::home || key == key::end) distance = fit.lines;
    page.scroll = std::clamp(std::min(page.scroll, last) + direction_of(key) * distance, 0, last);
  };
  const PageFit fit = measure(page);
  const bool scrolls = fit.lines > fit.visible;
  if (page.is_deck)
    return deck_bindings(app, page, scrolls ? scroll : std::function<void(Key)>(),
                         page.scroll + fit.visible < fit.lines);
  Bindings all;
  if (scrolls) {
    all = {{{key::down, key::up}, verbatim("↑↓"), phrase("scroll"), phrase("scroll"), scroll, true},
           {{key::page_down, key::page_up, U' ', key::home, key::end},
            phrase_in("a key", "Space"),
            phrase("next page"),
            phrase("turn the page"),
            scroll,
            true}};
  }
  all.push_back({scrolls ? std::u32string{key::enter} : confirm_keys, enter_label(),
                 phrase("close"), phrase("close this"),
                 [&app, &page](Key) { app.layers().close(page); }});
  return all;
}

}  // namespace slidestop::controller

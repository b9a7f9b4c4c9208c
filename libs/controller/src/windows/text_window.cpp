#include <fmt/format.h>

#include <algorithm>

#include "rules/manual.hpp"
#include "rules/text.hpp"
#include "rules/unicode.hpp"
#include "windows/windows.hpp"

namespace slidestop::controller {
namespace {

constexpr std::string_view keys_title = "Keys";

std::string rules_title(Game game) { return fmt::format("How to play {}", title_of(game)); }

std::string padded(std::string_view text, int columns) {
  return std::string(text) + std::string(std::max(0, columns - display_width(text)), ' ');
}

/// Opens the window, after closing it if it was already open further down.
void bring_up(App& app, TextWindow window) {
  const auto is_same = [&](const Layer& layer) {
    const auto* text = std::get_if<TextWindow>(&layer);
    return text != nullptr && text->title == window.title;
  };
  const auto& layers = app.model.layers;
  while (std::any_of(layers.begin() + app.model.screen_index(), layers.end(), is_same)) app.close();
  app.open(std::move(window));
}

void scroll_text(App& app, int rows) {
  auto& window = app.top<TextWindow>();
  const int last = std::max(0, static_cast<int>(window.lines.size()) - page_rows(app.model.size));
  window.first_line = std::clamp(std::min(window.first_line, last) + rows, 0, last);
}

}  // namespace

void show_rules(App& app) {
  const auto lines = split(trim(rules_text(app.model.game)), '\n');
  bring_up(app, {rules_title(app.model.game), {lines.begin(), lines.end()}});
}

void show_keys(App& app) {
  TextWindow window{std::string(keys_title), {}};
  for (const Binding& binding : bindings_of(app.model)) {
    window.lines.push_back(padded(binding.label, 11) + capitalised(binding.meaning));
  }
  window.lines.insert(window.lines.end(),
                      {"", "The mouse works too: click to choose, and again to play."});
  bring_up(app, std::move(window));
}

void show_statistics(App& app, const std::vector<Standing>& standings) {
  if (standings.empty()) {
    return app.show({"Statistics",
                     "Finish a game, and your results will be here. Practice games do not count."});
  }
  const bool has_solo = app.model.game == Game::cantstop;
  TextWindow window{"Statistics",
                    {fmt::format("# {:20} Played  Won {} Lost  Streak  Best{}", "Name",
                                 has_solo ? "" : "Drawn ", has_solo ? "  Best solo" : "")}};
  for (const Standing& row : standings) {
    window.lines.push_back(
        fmt::format("{} {:6} {:4} {} {:4}  {:6}  {:4}{}", padded(row.name, max_name_columns),
                    row.played, row.won, has_solo ? "" : fmt::format("{:5} ", row.drawn), row.lost,
                    row.streak, row.best_streak,
                    row.best_solo ? fmt::format("  {:>9}", counted(*row.best_solo, "turn")) : ""));
  }
  window.lines.insert(
      window.lines.end(),
      {"", "A streak is wins in a row, and Best is the longest.", "Practice games do not count."});
  if (has_solo) window.lines.emplace_back("A solo game is played, but neither won nor lost.");
  app.open(std::move(window));
}

Binding scrolling(std::string brief, std::string meaning, std::function<void(App&, int)> scroll) {
  return {{key::down, key::up, key::page_down, key::page_up, key::home, key::end},
          "↑↓",
          std::move(brief),
          std::move(meaning),
          [scroll = std::move(scroll)](App& app, Key key) {
            constexpr int further_than_any_list = 1 << 24;
            int rows = 1;
            if (key == key::page_down || key == key::page_up) rows = page_rows(app.model.size) - 1;
            if (key == key::home || key == key::end) rows = further_than_any_list;
            scroll(app, direction_of(key) * rows);
          }};
}

Bindings layer_bindings(const Model& model, const TextWindow& window) {
  Bindings bindings;
  std::u32string closing_keys{key::escape, key::enter};
  if (std::ssize(window.lines) > page_rows(model.size)) {
    bindings.push_back(scrolling("scroll", "scroll", scroll_text));
    bindings.push_back({U" ", "Space", "next page", "turn the page",
                        [](App& app, Key) { scroll_text(app, page_rows(app.model.size) - 1); }});
  } else {
    closing_keys += U' ';
  }
  if (window.title == keys_title) closing_keys += U"h?";
  if (window.title == rules_title(model.game)) closing_keys += U'r';
  bindings.push_back(
      {closing_keys, "Esc", "close", "close this", [](App& app, Key) { app.close(); }});
  return bindings;
}

}  // namespace slidestop::controller

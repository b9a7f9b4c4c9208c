#include "app/core/menu.hpp"

#include <algorithm>

#include "menus/menus.hpp"

namespace slidestop::app {

namespace {

class QuestionLayer final : public MenuLayer {
 public:
  QuestionLayer(Build build, AppTask then) : MenuLayer(std::move(build)), then_(std::move(then)) {}

  void back(App& app) override {
    app.layers().close(*this);
    if (then_) then_(app);
  }

 private:
  AppTask then_;
};

}  // namespace

int MenuLayer::cursor() const {
  const int last = std::max(0, static_cast<int>(menu_.rows.size()) - 1);
  return std::clamp(cursor_.value_or(menu_.default_row), 0, last);
}

void MenuLayer::choose(App& app, int row) {
  if (row < 0 || row >= std::ssize(menu_.rows)) return;
  cursor_ = row;
  // Copy the row: its callback may rebuild the menu, which would destroy the original.
  const Row chosen = menu_.rows[row];
  if (chosen.choose) return chosen.choose(app);
  if (chosen.options.set)
    chosen.options.set(
        app, (chosen.options.selected + 1) % static_cast<int>(chosen.options.labels.size()));
}

void MenuLayer::set(App& app, int row, int option) {
  if (row < 0 || row >= std::ssize(menu_.rows)) return;
  cursor_ = row;
  const Row chosen = menu_.rows[row];
  if (option >= 0 && option < std::ssize(chosen.options.labels)) chosen.options.set(app, option);
}

MenuLayer& open_menu(App& app, MenuLayer::Build build) {
  return app.layers().open<MenuLayer>(std::move(build));
}

MenuLayer& open_menu(App& app, const Menu& fixed) {
  return open_menu(app, [fixed](const App&) { return fixed; });
}

void open_question(App& app, MenuLayer::Build build, AppTask then) {
  app.layers().open<QuestionLayer>(std::move(build), std::move(then));
}

Row closing_row(const Phrase& label, const Phrase& help, AppTask task) {
  return {label, help, [task = std::move(task)](App& app) {
            app.layers().close(app.layers().top());
            if (task) task(app);
          }};
}

Row setting_row(const Phrase& label, const Phrase& help, std::vector<Phrase> options, int option,
                std::function<void(App&, int)> set) {
  const Phrase value = options.at(option);
  return {label, help, {}, value, {std::move(options), option, std::move(set)}};
}

Row switch_row(const Phrase& label, const Phrase& help, bool is_on,
               const std::function<void(App&, bool)>& set) {
  return setting_row(label, help, {phrase("off"), phrase("on")}, is_on ? 1 : 0,
                     [set](App& app, int option) { set(app, option == 1); });
}

Menu yes_or_no_menu(const Phrase& title, const Phrase& text, const Phrase& no, const Phrase& yes,
                    AppTask if_yes) {
  Menu menu{title, text, {closing_row(no, {}), closing_row(yes, {}, std::move(if_yes))}};
  menu.rows[0].key = U'n';
  menu.rows[1].key = U'y';
  return menu;
}

void ask_yes_or_no(App& app, const Phrase& title, const Phrase& text, const Phrase& no,
                   const Phrase& yes, AppTask if_yes) {
  open_menu(app, yes_or_no_menu(title, text, no, yes, std::move(if_yes)));
}

}  // namespace slidestop::app

#pragma once

#include <string>

#include "app.hpp"
#include "controller/menu.hpp"

namespace slidestop::controller {

Bindings layer_bindings(const Model& model, const MenuWindow& window);
void pick_row(App& app, Pick pick);

/// A row that does something.
Row button(std::string label, std::string help, std::function<void(App&)> choose);

/// A row that closes its menu first.
Row closing_button(std::string label, std::string help, std::function<void(App&)> then = {});

/// A row whose value the left and right arrows change.
Row setting(std::string label, std::string value, std::string help,
            std::function<void(App&, int step)> adjust);

Menu title_menu(const Model& model);
Menu game_menu(const Model& model);
Menu game_over_menu(const Model& model);
Menu saved_game_menu(const Model& model);
Menu lessons_menu(const Model& model);
Menu puzzles_menu(const Model& model);
Menu settings_menu(const Model& model);

void open_setup(App& app);
Menu setup_menu(const Model& model);
void type_name(App& app, int seat, Key key);

void open_solver(App& app);
Menu solver_menu(const Model& model);
void receive_table_status(App& app, const TableChecked& checked);

void ask_to_quit(App& app);
Menu question_menu(const Model& model, MenuKind kind);

}  // namespace slidestop::controller

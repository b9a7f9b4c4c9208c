#pragma once

#include "app.hpp"

namespace slidestop::controller {

void show_rules(App& app);
void show_keys(App& app);
void show_statistics(App& app, const std::vector<Standing>& standings);
Bindings layer_bindings(const Model& model, const TextWindow& window);

void ask_where_to_copy(App& app, const Record& record);
Bindings layer_bindings(const Model& model, const EntryWindow& window);

/// Removes the last character, with its accents.
void erase_last_character(std::string& text);

void open_game_list(App& app);
void receive_games(App& app, const std::vector<SavedGame>& games);
void pick_game(App& app, int index);
Bindings layer_bindings(const Model& model, const GameList& list);

/// Up and down, by line, by page and to either end.
Binding scrolling(std::string brief, std::string meaning,
                  std::function<void(App&, int rows)> scroll);

}  // namespace slidestop::controller

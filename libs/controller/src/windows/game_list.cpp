#include <algorithm>

#include "windows/windows.hpp"

namespace slidestop::controller {
namespace {

void move_in_list(App& app, int rows) {
  auto& list = app.top<GameList>();
  list.cursor = std::clamp(list.cursor + rows, 0, static_cast<int>(list.games->size()) - 1);
}

}  // namespace

void open_game_list(App& app) {
  app.open(GameList{});
  app.emit(ListGames{});
}

void receive_games(App& app, const std::vector<SavedGame>& games) {
  for (Layer& layer : app.model.layers) {
    auto* list = std::get_if<GameList>(&layer);
    if (list != nullptr && !list->games) list->games = games;
  }
}

void pick_game(App& app, int index) {
  auto& list = app.top<GameList>();
  if (!list.games || index < 0 || index >= std::ssize(*list.games)) return;
  list.cursor = index;
  app.open(MenuKind::saved_game);
}

Bindings layer_bindings(const Model&, const GameList& list) {
  if (!list.games || list.games->empty()) {
    return {
        {confirm_keys + key::escape, "Esc", "back", "go back", [](App& app, Key) { app.close(); }}};
  }
  return {scrolling("game", "choose a game", move_in_list),
          {confirm_keys, "Enter", "open", "open it",
           [](App& app, Key) { pick_game(app, app.top<GameList>().cursor); }}};
}

}  // namespace slidestop::controller

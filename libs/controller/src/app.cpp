#include "app.hpp"

namespace slidestop::controller {
namespace {

bool is_screen(const Layer& layer) {
  return std::holds_alternative<Table>(layer) || std::holds_alternative<Replay>(layer);
}

}  // namespace

int Model::screen_index() const {
  int index = static_cast<int>(layers.size()) - 1;
  while (index > 0 && !is_screen(layers[index])) --index;
  return index;
}

void App::open(Layer layer) {
  withdraw_choice();
  model.layers.push_back(std::move(layer));
}

void App::show(const Notice& notice) {
  open(TextWindow{notice.title, wrap(notice.text, window_text_columns)});
}

void App::close() {
  if (model.layers.size() == 1) return;
  const auto* menu = std::get_if<MenuWindow>(&model.layers.back());
  const bool stops_solving = menu != nullptr && menu->kind == MenuKind::solver &&
                             model.is_waiting_for(Pending::Kind::table);
  if (stops_solving || is_screen(model.layers.back())) cancel_thinking();
  model.layers.pop_back();
}

void App::close_windows() {
  while (static_cast<int>(model.layers.size()) - 1 > model.screen_index()) close();
}

void App::close_all() {
  while (model.layers.size() > 1) close();
  model.layers.front() = MenuWindow{};
}

void App::think(Pending::Kind kind, Question question) {
  model.pending = Pending{++model.last_request_id, kind};
  emit(Think{model.last_request_id, std::move(question)});
}

void App::cancel_thinking() {
  if (model.pending) emit(CancelThinking{});
  model.pending.reset();
}

void App::withdraw_choice() {
  auto* table = screen<Table>();
  if (table == nullptr || !table->held || table->is_computers_turn()) return;
  table->held.reset();
  cancel_thinking();
}

void App::achieve(const std::string& id) {
  if (model.achievements.insert(id).second) emit(SaveAchievement{id});
}

int direction_of(Key key) {
  const bool back = key == key::left || key == key::up || key == key::back_tab ||
                    key == key::page_up || key == key::home;
  return back ? -1 : 1;
}

}  // namespace slidestop::controller

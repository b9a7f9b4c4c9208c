// Questions asked before something that is hard to take back. The safe answer comes first.

#include <fmt/format.h>

#include "menus/menus.hpp"
#include "rules/narration.hpp"
#include "rules/text.hpp"
#include "table/contest.hpp"
#include "table/play.hpp"

namespace slidestop::controller {
namespace {

Menu yes_or_no(std::string title, std::string text, std::string no, std::string yes,
               std::function<void(App&)> on_yes) {
  Menu menu{std::move(title), std::move(text)};
  menu.rows = {closing_button(std::move(no), ""),
               closing_button(std::move(yes), "", std::move(on_yes))};
  menu.rows[0].shortcut = U'n';
  menu.rows[1].shortcut = U'y';
  return menu;
}

Menu quit_question(const Model& model) {
  const bool in_game = std::ranges::any_of(model.layers, [](const Layer& layer) {
    const auto* table = std::get_if<Table>(&layer);
    return table != nullptr && std::holds_alternative<Contest>(table->purpose) && !table->is_over();
  });
  std::string text = "Do you want to quit?";
  if (in_game) {
    text += model.warning.empty() ? " Your game is saved: choose Continue next time."
                                  : " This game could not be saved.";
  }
  return yes_or_no("Quit?", text, "No, stay", "Yes, quit", [](App& app) { app.emit(Quit{}); });
}

void explain_objection(App& app) {
  Table& table = app.table();
  const Judgement& objection = table.objection.value();
  table.note = {objection.comment, Tone::advice, objection.best};
  table.record.note_tip();
  app.emit(SaveGame{table.record});
}

Menu coach_question(const Judgement& objection) {
  return {
      .title = "The coach says: wait!",
      .text = fmt::format("Are you sure about {}? It looks like a {}.",
                          choice_words(objection.played), name_of(objection.grade)),
      .rows = {closing_button("Think again", ""), closing_button("See why", "", explain_objection),
               closing_button("Play it anyway", "",
                              [played = objection.played](App& app) { go_ahead(app, played); })}};
}

Menu table_question(const Table& table, MenuKind kind) {
  const std::string& name = table.record.seat_to_move().name;
  switch (kind) {
    case MenuKind::ask_resign:
      return yes_or_no(
          "Resign?", fmt::format("{} will leave the game. Anyone who is left plays on.", name),
          "No, play on", "Yes, resign", [](App& app) { take(app, cantstop::Resign{}); });
    case MenuKind::ask_stop:
      return yes_or_no("Stop without rolling?",
                       name + " has not rolled yet, and will miss this turn.", "No, go back",
                       "Yes, stop", [](App& app) { take(app, cantstop::Stop{}); });
    case MenuKind::ask_undo_roll:
      return yes_or_no("Undo a roll?",
                       "You have seen those dice, so this would become a practice game, which does "
                       "not count in the statistics.",
                       "No, play on", "Yes, undo", [](App& app) { undo(app, true); });
    case MenuKind::ask_draw:
      return yes_or_no(
          "Call it a draw?",
          "The very same board has come up three times. Do you both want to stop here?",
          "No, play on", "Yes, it is a draw", call_draw);
    default: return coach_question(table.objection.value());
  }
}

}  // namespace

void ask_to_quit(App& app) {
  const auto* menu = std::get_if<MenuWindow>(&app.model.layers.back());
  if (menu == nullptr || menu->kind != MenuKind::ask_quit) app.open(MenuKind::ask_quit);
}

Menu question_menu(const Model& model, MenuKind kind) {
  if (kind == MenuKind::ask_quit) return quit_question(model);
  if (kind == MenuKind::ask_remove_table) {
    return yes_or_no("Remove the table?", "Perfect cannot play until it is built again.",
                     "No, keep it", "Yes, remove it", [](App& app) {
                       app.emit(RemoveTable{});
                       app.emit(CheckTable{});
                     });
  }
  return table_question(std::get<Table>(model.screen()), kind);
}

}  // namespace slidestop::controller

#include <fmt/format.h>

#include "table/controls.hpp"
#include "table/play.hpp"

namespace slidestop::controller {
namespace {

constexpr int stop_option = 1;
constexpr int resign_option = 2;

const cantstop::State& state_at(App& app) {
  return std::get<cantstop::State>(app.table().position());
}

/// Says why, if the option cannot be chosen.
bool can_choose(App& app, int index) {
  const auto options = options_of(state_at(app));
  if (index < 0 || index >= std::ssize(options)) {
    app.model.hint =
        options.size() == 1
            ? "These dice pair up in only one way. Press Enter."
            : fmt::format("There is no such choice. Choose from 1 to {}.", options.size());
    return false;
  }
  const Option& option = options[index];
  if (option.action) return true;
  app.model.hint =
      option.pairing
          ? fmt::format("That pairing cannot be played: {}.", why_not(*option.pairing))
          : fmt::format("You cannot stop: your tower on {} stands on someone's marker. Roll again!",
                        state_at(app).forced_column().value_or(0));
  return false;
}

void choose_option(App& app, int index) {
  if (!can_choose(app, index)) return;
  const cantstop::Action action = *options_of(state_at(app))[index].action;
  const bool is_contest = std::holds_alternative<Contest>(app.table().purpose);
  if (std::holds_alternative<cantstop::Resign>(action)) {
    if (is_contest) return app.open(MenuKind::ask_resign);
    app.model.hint = "There is no need to resign here. Press Esc to leave.";
    return;
  }
  const bool wastes_turn =
      std::holds_alternative<cantstop::Stop>(action) && state_at(app).board().steps_at_stake() == 0;
  if (is_contest && wastes_turn) return app.open(MenuKind::ask_stop);
  attempt(app, action);
}

void walk_options(App& app, Key key) {
  const auto options = options_of(state_at(app));
  int index = app.table().option;
  do {
    index = cycled(index, direction_of(key), static_cast<int>(options.size()));
  } while (!options[index].action);
  aim(app, app.table().option, index);
}

void type_option(App& app, Key digit) {
  const int index = static_cast<int>(digit - U'1');
  if (can_choose(app, index)) aim(app, app.table().option, index);
}

void begin_typing_dice(App& app, Key digit) {
  aim(app, app.table().option, 0);
  app.open(EntryWindow{.copy = std::nullopt, .text = {static_cast<char>(digit)}});
}

}  // namespace

Bindings cantstop_bindings(const Table& table) {
  const auto confirm = [](App& app, Key) { choose_option(app, app.table().option); };
  if (std::get<cantstop::State>(table.position()).dice()) {
    return {{arrow_keys, "↑↓", "pairing", "choose a pairing", walk_options},
            {confirm_keys, "Enter", "climb", "climb", confirm},
            {U"123456", "1 to 6", "", "choose a pairing by its number", type_option}};
  }
  const char* const chosen = std::array{"roll", "stop", "resign"}.at(table.option);
  Bindings bindings{
      {confirm_keys, "Enter", chosen, chosen, confirm},
      {U"s", "S", table.option == stop_option ? "" : "stop", "stop and keep your steps",
       [](App& app, Key) { choose_option(app, stop_option); }},
      {arrow_keys, "↑↓", "choose", "choose roll, stop or resign", walk_options},
      {U"x", "X", "", "resign, and leave the game",
       [](App& app, Key) { choose_option(app, resign_option); }}};
  if (table.record.typed_dice) {
    bindings.push_back(
        {U"123456", "1 to 6", "", "type the dice that you rolled", begin_typing_dice});
  }
  return bindings;
}

void pick_option(App& app, int index) {
  // Roll, stop and resign are buttons. A pairing shows its preview first.
  if (!state_at(app).dice() || index == app.table().option) return choose_option(app, index);
  if (can_choose(app, index)) aim(app, app.table().option, index);
}

}  // namespace slidestop::controller

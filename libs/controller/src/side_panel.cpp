#include "side_panel.hpp"

#include "app/menus/navigation.hpp"

namespace slidestop::controller {
namespace {

/// More than the tallest window can show.
constexpr std::size_t max_log_lines = 24;

std::vector<LogLine> log_of(const History& history, int actions, const app::Narrator& narrator,
                            const PlayerNames& names) {
  const auto turn_start = [&](int index) {
    while (index > 0 && !is_between_turns(history.positions()[index])) --index;
    return index;
  };
  std::vector<LogLine> log;
  int end = is_over(history.positions()[actions]) ? actions : turn_start(actions);
  while (end > 0 && log.size() < max_log_lines) {
    const int first = turn_start(end - 1);
    log.push_back({player_to_move(history.positions()[first]),
                   narrator.describe_turn(history, first, end, names)});
    end = first;
  }
  return log;
}

}  // namespace

SidePanel panel_of(const app::App& app, const Record& record, int actions) {
  const app::Narrator& narrator = app.game_module().narrator;
  const History& history = record.history;
  const PlayerNames names = player_names(record.seats);
  SidePanel panel{.player = std::nullopt, .log = log_of(history, actions, narrator, names)};
  panel.portraits = app::portraits_of(app, record.seats);
  if (actions > 0) {
    panel.happened = narrator.describe_action(history.positions()[actions - 1],
                                              history.actions()[actions - 1], names);
  }
  const Position& position = history.positions()[actions];
  panel.turn_has_ended = is_over(position) || is_between_turns(position);
  if (is_over(position)) panel.happened += narrator.describe_ending(position, names);
  return panel;
}

}  // namespace slidestop::controller

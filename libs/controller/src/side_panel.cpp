#include "side_panel.hpp"

#include "app/menus/navigation.hpp"

namespace slidestop::controller {
namespace {

/// More than the tallest window has room for.
constexpr std::size_t longest_log = 24;

std::vector<LogLine> log_of(const History& history, int actions, const app::Narrator& narrator,
                            const Cast& cast) {
  const auto turn_begun_by = [&](int index) {
    while (index > 0 && !is_between_turns(history.positions()[index])) --index;
    return index;
  };
  std::vector<LogLine> log;
  int end = is_over(history.positions()[actions]) ? actions : turn_begun_by(actions);
  while (end > 0 && log.size() < longest_log) {
    const int first = turn_begun_by(end - 1);
    log.push_back({player_to_move(history.positions()[first]),
                   narrator.tell_turn(history, first, end, cast)});
    end = first;
  }
  return log;
}

}  // namespace

Story story_of(const app::App& app, const Record& record, int actions) {
  const app::Narrator& narrator = app.kit().narrator;
  const History& history = record.history;
  const Cast cast = cast_of(record.seats);
  Story story{.player = std::nullopt, .log = log_of(history, actions, narrator, cast)};
  story.portraits = app::portraits_of(app, record.seats);
  if (actions > 0) {
    story.happened =
        narrator.tell(history.positions()[actions - 1], history.actions()[actions - 1], cast);
  }
  const Position& position = history.positions()[actions];
  story.turn_has_ended = is_over(position) || is_between_turns(position);
  if (is_over(position)) story.happened += narrator.tell_ending(position, cast);
  return story;
}

}  // namespace slidestop::controller

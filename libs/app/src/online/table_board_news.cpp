// What a network board tells its player: who comes and goes, and when time is short.

#include <algorithm>
#include <utility>

#include "app/core/app.hpp"
#include "online/table_board.hpp"

namespace slidestop::app {
namespace {

constexpr int clock_warning_seconds = 10;

}  // namespace

bool TableBoard::is_covered(const App& app) const {
  return !app.is_line_by_line() && &app.layers().top() != this;
}

void TableBoard::announce_table(App& app) {
  save(app);
  if (!record().stand_in_actions.empty()) {
    post_hint(phrase("A computer has chosen for a player, so a win earns that player nothing."));
  }
  if (session().is_over()) return;
  if (rules_.allows_help) post_hint(phrase("Everyone may have tips at this table."));
  if (rules_.clock == 0) return;
  post_hint(plural("Each choice may take {count} second.", "Each choice may take {count} seconds.",
                   rules_.clock));
}

/// The plain front end prints no headline while it waits for a reply.
void TableBoard::report_silence(const App& app) {
  const bool is_silent = client().is_host_silent();
  if (!std::exchange(was_host_silent_, is_silent) && is_silent && app.is_line_by_line())
    post_hint(headline());
}

void TableBoard::report_watchers() {
  const std::vector<net::Watcher> before = std::exchange(watchers_, client().watchers());
  if (request_.kind == TableRequest::Kind::watch) return;
  for (const net::Watcher& watcher : watchers_) {
    if (std::ranges::count(before, watcher) > 0) continue;
    post_hint(phrase("{name} is watching.", {{"name", shown_name(Seat{watcher.name})}}));
  }
}

void TableBoard::report_presence(App& app) {
  if (std::exchange(was_seated_, is_seated()) != is_seated() && !session().is_over()) {
    post_hint(is_seated() ? phrase("You are back at the table.")
                          : phrase("The host may have left for now. Your seat is kept."));
  }
  const net::Presence before = std::exchange(presence_, client().presence());
  for (int player = 0; player < std::ssize(record().seats); ++player) {
    if (record().seats[player].kind() != SeatKind::remote) continue;
    const Phrase name = name_of_player(player);
    if (!before.away[player] && presence_.away[player] && session().is_over()) {
      post_hint(phrase("{name} has left the table.", {{"name", name}}));
    } else if (before.away[player] != presence_.away[player]) {
      post_hint(presence_.away[player] ? phrase("{name} is away.", {{"name", name}})
                                       : phrase("{name} is back.", {{"name", name}}));
    }
    if (!before.wants_rematch[player] && presence_.wants_rematch[player]) {
      say({phrase("{name} would like a rematch.", {{"name", name}}), Tone::advice});
      if (is_covered(app)) app.hint(note().text);
    }
  }
}

/// Tells the host what a player who missed the ending needs in order to fetch it.
void TableBoard::report_missed_endings() {
  if (!session().is_over() || !connection_->is_hosted_here()) return;
  const session::Seats before =
      std::exchange(missed_ending_, presence_.away & presence_.end_unseen);
  for (int player = 0; player < std::ssize(record().seats); ++player) {
    if (!missed_ending_[player] || before[player]) continue;
    say({phrase("{name} has missed the ending. They can fetch it whenever this program is running.",
                {{"name", name_of_player(player)}}),
         Tone::advice});
  }
}

void TableBoard::report_turn(App& app) {
  const bool is_own_turn =
      !session().is_over() && record().seat_to_move().kind() == SeatKind::person;
  if (!std::exchange(was_own_turn_, is_own_turn) && is_own_turn) ring_bell(app);
  const int left = client().seconds_left().value_or(rules_.clock);
  const bool is_short = is_own_turn && left <= clock_warning_seconds && left < rules_.clock;
  if (std::exchange(was_short_of_time_, is_short) || !is_short) return;
  ring_bell(app);
  post_hint(plural("{count} second left.", "{count} seconds left.", left));
}

}  // namespace slidestop::app

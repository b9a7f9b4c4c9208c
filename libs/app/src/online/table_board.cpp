#include "online/table_board.hpp"

#include <algorithm>
#include <utility>

#include "menus/menus.hpp"
#include "online/table_text.hpp"
#include "online/waiting_room.hpp"

namespace slidestop::app {
namespace {

constexpr int clock_warning_seconds = 10;

/// A phrase stays on screen for about one turn.
constexpr int phrase_lifetime_actions = 3;

}  // namespace

std::vector<std::string> local_names(const std::vector<Seat>& seats) {
  std::vector<std::string> names;
  for (const Seat& seat : seats) {
    if (seat.kind() == SeatKind::person) names.push_back(seat.name);
  }
  std::ranges::sort(names);  // A rematch may reorder the seats.
  return names;
}

void ring_bell(App& app) {
  if (app.preferences().settings().bell) app.services().network().ring_bell();
}

void open_table_board(App& app, const TableRequest& request,
                      std::unique_ptr<TableConnection> connection,
                      const net::TableSnapshot& snapshot, bool is_already_saved,
                      std::optional<GameBoard::Score> earlier_wins) {
  const Game game = snapshot.record.history.game();
  // After a crash, the game chooser must default to this game, whose title screen has Continue.
  if (app.game() != game) {
    app.preferences().change_settings(
        [game](session::Settings& settings) { settings.game = game; });
  }
  app.game() == game ? app.return_to_title() : app.enter(game);
  app.layers().open<TableBoard>(app, request, std::move(connection), snapshot, is_already_saved,
                                earlier_wins);
}

TableBoard::TableBoard(App& app, TableRequest request, std::unique_ptr<TableConnection> connection,
                       const net::TableSnapshot& snapshot, bool is_already_saved,
                       std::optional<Score> earlier_wins)
    : GameBoard(app, snapshot.record, earlier_wins, session::Role::guest,
                snapshot.rules.allows_help),
      request_(std::move(request)),
      connection_(std::move(connection)),
      rules_(snapshot.rules),
      is_already_saved_(is_already_saved),
      counts_down_(!app.is_line_by_line()) {
  presence_.wants_rematch =
      client().presence().wants_rematch;  // Those rematch requests started this game.
  if (request_.kind == TableRequest::Kind::watch) return;
  request_.kind = TableRequest::Kind::reconnect;
  request_.join_request.names = client().join_request().names;
  request_.game_id = snapshot.record.id;
}

std::optional<int> TableBoard::own_player() const {
  if (record().seat_to_move().kind() == SeatKind::person) return session().mover();
  const auto own = std::ranges::find(record().seats, SeatKind::person, &Seat::kind);
  if (own == record().seats.end()) return std::nullopt;
  return static_cast<int>(own - record().seats.begin());
}

/// The disconnected player whose turn comes soonest.
std::optional<int> TableBoard::absent_player() const {
  const int players = static_cast<int>(record().seats.size());
  for (int later = 0; later < players && is_seated() && !session().is_over(); ++later) {
    const int player = (session().mover() + later) % players;
    if (client().presence().away[player] && !has_resigned(session().position(), player))
      return player;
  }
  return std::nullopt;
}

void TableBoard::update(App& app) {
  if (connection_ && !std::exchange(is_announced_, true)) announce_table(app);
  GameBoard::update(app);
  if (!connection_) return;
  while (const std::optional<net::ClientEvent> event = client().take_event()) {
    const auto* const snapshot = std::get_if<net::TableSnapshot>(&*event);
    if (snapshot != nullptr && snapshot->record.id != record().id) {
      return open_table_board(app, request_, std::move(connection_), *snapshot, false,
                              score_for(snapshot->record));
    }
    handle_client_event(app, *event);
    GameBoard::update(app);
  }
  if (session().is_over()) client().confirm_end();
  if (app.has_quit()) return connection_->leave();
  if (client().state() == net::Client::State::refused && !session().is_over()) {
    return open_waiting_room(app, request_, std::move(connection_));
  }
  report_presence();
  report_missed_endings();
  report_turn(app);
}

void TableBoard::announce_table(App& app) {
  save(app);
  if (session().is_over()) return;
  if (rules_.allows_help) post_hint(phrase("Everyone may have tips at this table."));
  if (rules_.clock == 0) return;
  post_hint(plural("Each choice may take {count} second.", "Each choice may take {count} seconds.",
                   rules_.clock));
}

void TableBoard::handle_client_event(App& app, const net::ClientEvent& event) {
  // A key normally clears the hint, but a waiting player presses none.
  if (std::holds_alternative<session::Event>(event)) app.hint({});
  follow(client(), event, game_session());
  if (const auto* const late = std::get_if<net::TimeRanOut>(&event)) {
    post_hint(phrase("Time is up, so a computer chooses for {name}.",
                     {{"name", name_of_player(late->player)}}));
  } else if (const auto* const said = std::get_if<net::PhraseSaid>(&event)) {
    last_speech_ = {said->player, table_phrase(said->phrase), true};
    last_speech_at_ = record().history.size();
    if (!app.is_line_by_line()) return;
    post_hint(phrase("{name} says: {words}",
                     {{"name", name_of_player(said->player)}, {"words", last_speech_->text}}));
  }
}

void TableBoard::report_presence() {
  if (std::exchange(was_seated_, is_seated()) != is_seated() && !session().is_over()) {
    post_hint(is_seated() ? phrase("You are back at the table.")
                          : phrase("Nothing is lost: your seat is kept."));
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
    }
  }
}

/// Warns the host about players who missed the ending, which they cannot fetch once the host
/// leaves.
void TableBoard::report_missed_endings() {
  if (!session().is_over() || !connection_->is_hosted_here()) return;
  const session::Seats before =
      std::exchange(missed_ending_, presence_.away & presence_.end_unseen);
  for (int player = 0; player < std::ssize(record().seats); ++player) {
    if (!missed_ending_[player] || before[player]) continue;
    say({phrase("{name} has missed the ending, and can see it only while you stay here.",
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

void TableBoard::on_close(App& app) {
  const std::unique_ptr<TableConnection> connection = std::move(connection_);
  if (connection) connection->leave();
  GameBoard::on_close(app);
}

/// A watched game is saved only once finished, since a spectator cannot continue it. A finished
/// game's file is never rewritten, so saving the game again would create a duplicate.
void TableBoard::save(App& app) {
  if (is_already_saved_) return;
  if (request_.kind != TableRequest::Kind::watch || session().is_over()) GameBoard::save(app);
}

WaitReason TableBoard::wait_reason() const {
  if (session().is_over()) {
    return connection_->is_hosted_here() && client().awaits_end_acks() ? WaitReason::reply
                                                                       : WaitReason::none;
  }
  if (session().waits_for() != session::Session::Wait::others) return WaitReason::none;
  if (is_seated() && static_cast<const session::GameSession&>(session()).awaits_host())
    return WaitReason::reply;
  return client().join_request().names.empty() ? WaitReason::watching : WaitReason::others;
}

Phrase TableBoard::caption(const App& app) const {
  const Phrase progress = GameBoard::caption(app);
  if (const auto absent = absent_player()) {
    return phrase("{progress} ({name} is away)",
                  {{"progress", progress}, {"name", name_of_player(*absent)}});
  }
  return own_player() ? progress : phrase("{progress} (watching)", {{"progress", progress}});
}

Phrase TableBoard::headline() const {
  if (session().is_over()) return GameBoard::headline();
  if (!is_seated()) return phrase("The connection is lost. Calling again...");
  if (static_cast<const session::GameSession&>(session()).proposal() && !session().prompt()) {
    return phrase("Waiting for the others to answer...");
  }
  if (absent_player() == session().mover()) {
    const Phrase name = name_of_player(session().mover());
    return own_player()
               ? phrase("{name} is away. Wait, or press G to seat a computer.", {{"name", name}})
               : phrase("{name} is away.", {{"name", name}});
  }
  const std::optional<int> left = counts_down_ ? client().seconds_left() : std::nullopt;
  if (!left) return GameBoard::headline();
  // Translators: the seconds that are left on the clock.
  return GameBoard::headline() + phrase("({seconds} s)", {{"seconds", *left}});
}

std::optional<Speech> TableBoard::speech(const App& app) const {
  const bool is_recent =
      last_speech_ && std::abs(record().history.size() - last_speech_at_) < phrase_lifetime_actions;
  return is_recent ? last_speech_ : GameBoard::speech(app);
}

void TableBoard::start_rematch(App& app) {
  app.layers().close_windows();
  if (!is_seated()) return app.hint(explain(net::Refusal::closed));
  if (request_.kind == TableRequest::Kind::watch)
    return app.hint(phrase("Only the players can ask for that."));
  client().ask_for_rematch();
  say({phrase("You have asked for a rematch. It begins when everyone has."), Tone::advice});
}

void TableBoard::open_phrases(App& app) {
  Menu menu{phrase("Say something")};
  for (int number = 0; number < net::phrase_count; ++number) {
    menu.rows.push_back(closing_row(table_phrase(number), {}, [this, number](App&) {
      if (const auto player = own_player()) client().say(*player, number);
    }));
  }
  open_menu(app, menu);
}

Shortcuts TableBoard::shortcuts(const App& app) {
  Shortcuts all = GameBoard::shortcuts(app);
  std::erase_if(all, [&](const Shortcut& shortcut) {
    const std::string_view word = shortcut.word;
    const bool is_for_players = word == "draw" || word == "resign" || word == "rematch";
    return word == "redo" || (is_for_players && !own_player()) ||
           (word == "undo" && (session().is_over() || !own_player()));
  });
  if (const auto absent = absent_player(); absent && request_.kind != TableRequest::Kind::watch) {
    all.insert(all.begin(),
               {U'g', "computer", phrase("seat a computer"),
                phrase("let a computer play for someone who is away, until they come back"),
                [this, absent](App&) { client().seat_computer(*absent); }});
  }
  if (own_player()) {
    all.push_back({U'm', "say", phrase_in("a fixed phrase to the others", "talk"),
                   phrase("say something friendly"),
                   [this](App& task_app) { open_phrases(task_app); }});
  }
  all.push_back({0, "invite", {}, phrase("see this table's code"), [this](App& task_app) {
                   extra_rows().back().choose(task_app);
                 }});
  return all;
}

std::vector<Row> TableBoard::extra_rows() {
  Menu invitation{phrase("Invite someone to watch"), {}, invitation_rows(*connection_)};
  invitation.rows.push_back(closing_row(phrase("Back"), {}));
  return {{invitation.title, phrase("They need this table's code."),
           [invitation](App& app) { open_menu(app, invitation); }}};
}

}  // namespace slidestop::app

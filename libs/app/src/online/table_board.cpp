#include "online/table_board.hpp"

#include <algorithm>
#include <utility>

#include "menus/menus.hpp"
#include "online/table_text.hpp"
#include "online/waiting_room.hpp"

namespace slidestop::app {
namespace {

/// A phrase stays on screen for about one turn.
constexpr int phrase_lifetime_actions = 3;

/// Everyone sees the names that the host gives, such as "Sam 2". So the local seats get their
/// profiles from the names that we asked for, and a host's name never becomes a profile.
void identify_local_people(App& app, std::vector<Seat>& seats, std::vector<std::string> names,
                           const std::vector<Seat>& earlier) {
  std::vector<Seat*> renamed;
  const auto identify = [&](Seat& seat, const std::string& name) {
    const auto before = std::ranges::find(earlier, seat.color, &Seat::color);
    const bool is_known = before != earlier.end() && before->kind() == SeatKind::person &&
                          before->profile() != ProfileId::unknown;
    seat.occupant =
        is_known ? before->occupant : LocalPerson{app.preferences().profile_for(Seat{name}).id};
  };
  for (Seat& seat : seats) {
    if (seat.kind() != SeatKind::person) continue;
    const auto own = std::ranges::find(names, seat.name);
    if (own == names.end()) {
      renamed.push_back(&seat);
      continue;
    }
    identify(seat, seat.name);
    names.erase(own);
  }
  for (std::size_t index = 0; index < renamed.size(); ++index)
    identify(*renamed[index], names.at(index));
}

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
                      std::unique_ptr<TableConnection> connection, net::TableSnapshot snapshot,
                      const EarlierGame& earlier) {
  identify_local_people(app, snapshot.record.seats, connection->client().join_request().names,
                        earlier.seats);
  const Game game = snapshot.record.history.game();
  // After a crash, the game chooser must default to this game, whose title screen has Continue.
  if (app.preferences().settings().game != game) {
    app.preferences().change_settings(
        [game](session::Settings& settings) { settings.game = game; });
  }
  app.game() == game ? app.return_to_title() : app.enter(game);
  app.layers().open<TableBoard>(app, request, std::move(connection), snapshot,
                                earlier.is_saved_finished, earlier.wins);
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
  request_.join_request = {client().join_request().token, client().join_request().names};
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
    const net::Presence& presence = client().presence();
    if ((presence.away & ~presence.stand_ins)[player] &&
        !has_resigned(session().position(), player))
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
    if (snapshot != nullptr && snapshot->record.id != record().id)
      return open_next_game(app, *snapshot);
    handle_client_event(app, *event);
    GameBoard::update(app);
  }
  if (session().is_over()) client().confirm_end();
  if (app.has_quit()) return connection_->leave();
  if (client().state() == net::Client::State::refused && !session().is_over()) {
    return open_waiting_room(app, request_, std::move(connection_));
  }
  report_silence(app);
  report_presence(app);
  report_watchers();
  report_missed_endings();
  report_turn(app);
}

/// A seat is vacant again if its player has been removed.
void TableBoard::open_next_game(App& app, const net::TableSnapshot& snapshot) {
  if (!snapshot.has_begun())
    return open_waiting_room(app, request_, std::move(connection_), snapshot);
  open_table_board(app, request_, std::move(connection_), snapshot,
                   {record().seats, false, score_for(snapshot.record)});
}

void TableBoard::handle_client_event(App& app, const net::ClientEvent& event) {
  // A key normally clears the hint, but a waiting player presses none.
  if (std::holds_alternative<session::Event>(event)) app.hint({});
  follow(client(), event, game_session());
  if (const auto* const stand_in = std::get_if<net::StandInChooses>(&event)) {
    const Phrase name = name_of_player(stand_in->player);
    post_hint(client().presence().stand_ins[stand_in->player]
                  ? phrase("A computer chooses for {name}.", {{"name", name}})
                  : phrase("Time is up, so a computer chooses for {name}.", {{"name", name}}));
  } else if (const auto* const said = std::get_if<net::PhraseSaid>(&event)) {
    last_speech_ = {said->player, table_phrase(said->phrase), true};
    last_speech_at_ = record().history.size();
    if (!app.is_line_by_line() && !is_covered(app)) return;
    post_hint(phrase("{name} says: {words}",
                     {{"name", name_of_player(said->player)}, {"words", last_speech_->text}}));
  }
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
  return client().own_seats().none() ? WaitReason::watching : WaitReason::others;
}

Phrase TableBoard::caption(const App& app) const {
  const Phrase progress = GameBoard::caption(app);
  if (const auto absent = absent_player()) {
    return phrase("{progress} ({name} is away)",
                  {{"progress", progress}, {"name", name_of_player(*absent)}});
  }
  if (own_player() && !client().watchers().empty()) {
    return plural("{progress} ({count} watching)", "{progress} ({count} watching)",
                  std::ssize(client().watchers()), {{"progress", progress}});
  }
  return own_player() ? progress : phrase("{progress} (watching)", {{"progress", progress}});
}

Phrase TableBoard::headline() const {
  if (session().is_over()) return GameBoard::headline();
  if (!is_seated()) return phrase("The connection is lost. Calling again...");
  if (client().is_host_silent()) return phrase("The host is not answering. Your move is kept.");
  if (static_cast<const session::GameSession&>(session()).proposal() && !session().prompt()) {
    return phrase("Waiting for the others to answer...");
  }
  if (absent_player() == session().mover()) return absence_headline();
  const std::optional<int> left = counts_down_ ? client().seconds_left() : std::nullopt;
  if (!left) return GameBoard::headline();
  // Translators: the seconds that are left on the clock.
  return GameBoard::headline() + phrase("({seconds} s)", {{"seconds", *left}});
}

Phrase TableBoard::absence_headline() const {
  const Phrase name = name_of_player(session().mover());
  if (may_claim())
    return phrase("{name} has left this game. Wait, or press G to close it.", {{"name", name}});
  if (may_seat_computer())
    return phrase("{name} is away. Wait, or press G to seat a computer.", {{"name", name}});
  if (own_player())
    return phrase("It is {name}'s turn. You can go, and come back later.", {{"name", name}});
  return phrase("{name} is away.", {{"name", name}});
}

bool TableBoard::may_seat_computer() const {
  return !client().join_request().is_watcher() && absent_player() &&
         !(client().info().is_in_club && record().seats.size() == 2);
}

bool TableBoard::may_claim() const {
  return client().info().is_overdue && own_player() && !session().is_over() &&
         record().seat_to_move().kind() == SeatKind::remote;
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

}  // namespace slidestop::app

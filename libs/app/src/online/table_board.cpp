#include "online/table_board.hpp"

#include <algorithm>
#include <utility>

#include "menus/menus.hpp"
#include "online/people_rows.hpp"
#include "online/table_text.hpp"
#include "online/waiting_room.hpp"

namespace slidestop::app {
namespace {

constexpr int clock_warning_seconds = 10;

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
  if (app.game() != game) {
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
  report_presence();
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

void TableBoard::ask_to_claim(App& app) {
  ask_yes_or_no(app, phrase("Close this game?"),
                plural("{name} has not moved for {count} day, and will lose the game.",
                       "{name} has not moved for {count} days, and will lose the game.",
                       net::days_to_move, {{"name", name_of_player(session().mover())}}),
                phrase("No, wait longer"), phrase("Yes, close it"),
                [this](App&) { client().claim_overdue_game(); });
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
  if (may_claim()) {
    all.insert(all.begin(), {U'g', "close", phrase("close the game"),
                             phrase("end a game that the other player has left"),
                             [this](App& task_app) { ask_to_claim(task_app); }});
  } else if (const auto absent = absent_player(); absent && may_seat_computer()) {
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
                   open_invitation(task_app);
                 }});
  all.push_back({0,
                 "people",
                 {},
                 phrase("see who is here, remove someone or mute phrases"),
                 [this](App& task_app) { open_people(task_app); }});
  if (client().info().is_in_club) {
    all.push_back({0, "club", {}, phrase("go back to your list of games"), [this](App& task_app) {
                     return_to_club(task_app, request_);
                   }});
  }
  return all;
}

void TableBoard::open_invitation(App& app) {
  Menu invitation{phrase("Invite someone to watch"), {}, invitation_rows(app, *connection_)};
  invitation.rows.push_back(closing_row(phrase("Back"), {}));
  open_menu(app, invitation);
}

void TableBoard::open_people(App& app) {
  open_menu(app, [this](const App& menu_app) {
    Menu menu{phrase("Who is here")};
    menu.is_live = true;
    const net::TableSnapshot table{record()};
    for (int player = 0; player < std::ssize(record().seats); ++player)
      menu.rows.push_back(player_row(menu_app, client(), table, player));
    for (Row& row : watcher_rows(client())) menu.rows.push_back(std::move(row));
    if (own_player()) {
      menu.rows.push_back(switch_row(
          phrase("Phrases"), phrase("Whether you see what the others say."),
          !client().info().is_muted, [this](App&, bool is_on) { client().set_muted(!is_on); }));
    }
    menu.rows.push_back(closing_row(phrase("Back"), {}));
    return menu;
  });
}

std::vector<Row> TableBoard::extra_rows() {
  std::vector<Row> rows;
  if (client().info().is_in_club) {
    rows.push_back(
        {phrase("Back to the club"), {}, [this](App& app) { return_to_club(app, request_); }});
  }
  rows.push_back({phrase("Who is here"), phrase("Remove someone, or mute the phrases."),
                  [this](App& app) { open_people(app); }});
  rows.push_back({phrase("Invite someone to watch"), phrase("They need this table's code."),
                  [this](App& app) { open_invitation(app); }});
  const bool waits = session().waits_for() == session::Session::Wait::others;
  if (waits && own_player() && record().seats.size() == 2) {
    rows.push_back(closing_row(phrase("Resign"), phrase("Give this game up."),
                               [this](App&) { command({session::Command::Verb::resign}); }));
  }
  return rows;
}

}  // namespace slidestop::app

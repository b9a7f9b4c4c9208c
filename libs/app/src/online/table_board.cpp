#include "online/table_board.hpp"

#include <algorithm>
#include <utility>

#include "menus/menus.hpp"
#include "online/table_text.hpp"
#include "online/waiting_room.hpp"

namespace slidestop::app {
namespace {

constexpr int seconds_of_warning = 10;

/// A phrase stays on the screen for about a turn.
constexpr int actions_of_speech = 3;

}  // namespace

std::vector<std::string> names_here(const std::vector<Seat>& seats) {
  std::vector<std::string> names;
  for (const Seat& seat : seats) {
    if (seat.kind() == SeatKind::person) names.push_back(seat.name);
  }
  std::ranges::sort(names);  // A rematch may change their places.
  return names;
}

void ring_bell(App& app) {
  if (app.preferences().settings().bell) app.outside().network().ring_bell();
}

void sit_down(App& app, const Journey& journey, std::unique_ptr<Visit> visit,
              const net::Sitting& sitting, bool is_filed,
              std::optional<GameBoard::Score> earlier_wins) {
  const Game game = sitting.record.history.game();
  // After a crash, the front door must lead to the title that has this game's Continue.
  if (app.game() != game) {
    app.preferences().change_settings(
        [game](session::Settings& settings) { settings.game = game; });
  }
  app.game() == game ? app.return_to_title() : app.enter(game);
  app.layers().open<TableBoard>(app, journey, std::move(visit), sitting, is_filed, earlier_wins);
}

TableBoard::TableBoard(App& app, Journey journey, std::unique_ptr<Visit> visit,
                       const net::Sitting& sitting, bool is_filed,
                       std::optional<Score> earlier_wins)
    : GameBoard(app, sitting.record, earlier_wins, session::Role::guest, sitting.terms.allows_help),
      journey_(std::move(journey)),
      visit_(std::move(visit)),
      terms_(sitting.terms),
      is_filed_(is_filed),
      counts_down_(!app.is_line_by_line()) {
  company_.eager = client().company().eager;  // Those wishes were for this very game.
  if (journey_.kind == Journey::Kind::watch) return;
  journey_.kind = Journey::Kind::go_back;
  journey_.approach.names = client().approach().names;
  journey_.game_id = sitting.record.id;
}

std::optional<int> TableBoard::own_player() const {
  if (record().seat_to_move().kind() == SeatKind::person) return session().mover();
  const auto own = std::ranges::find(record().seats, SeatKind::person, &Seat::kind);
  if (own == record().seats.end()) return std::nullopt;
  return static_cast<int>(own - record().seats.begin());
}

/// Of those who are away, the one whose turn comes first.
std::optional<int> TableBoard::absent_player() const {
  const int players = static_cast<int>(record().seats.size());
  for (int later = 0; later < players && is_seated() && !session().is_over(); ++later) {
    const int player = (session().mover() + later) % players;
    if (client().company().away[player] && !has_resigned(session().position(), player))
      return player;
  }
  return std::nullopt;
}

void TableBoard::settle(App& app) {
  if (visit_ && !std::exchange(is_introduced_, true)) introduce(app);
  GameBoard::settle(app);
  if (!visit_) return;
  while (const std::optional<net::Tiding> tiding = client().take_tiding()) {
    const auto* const sitting = std::get_if<net::Sitting>(&*tiding);
    if (sitting != nullptr && sitting->record.id != record().id) {
      return sit_down(app, journey_, std::move(visit_), *sitting, false,
                      score_for(sitting->record));
    }
    take_in(app, *tiding);
    GameBoard::settle(app);
  }
  if (session().is_over()) client().confirm_end();
  if (app.has_quit()) return visit_->leave();
  if (client().state() == net::Client::State::refused && !session().is_over()) {
    return open_waiting_room(app, journey_, std::move(visit_));
  }
  notice_company();
  notice_stragglers();
  notice_turn(app);
}

void TableBoard::introduce(App& app) {
  welcome_people(app, record());
  save(app);
  if (session().is_over()) return;
  if (terms_.allows_help) mention(phrase("Everyone may have tips at this table."));
  if (terms_.clock == 0) return;
  mention(plural("Each choice may take {count} second.", "Each choice may take {count} seconds.",
                 terms_.clock));
}

void TableBoard::take_in(App& app, const net::Tiding& tiding) {
  // Someone who is waiting presses no key, which is what usually puts a hint away.
  if (std::holds_alternative<session::Event>(tiding)) app.hint({});
  follow(client(), tiding, contest());
  if (const auto* const late = std::get_if<net::TimeRanOut>(&tiding)) {
    mention(phrase("Time is up, so a computer chooses for {name}.",
                   {{"name", name_of_player(late->player)}}));
  } else if (const auto* const said = std::get_if<net::PhraseSaid>(&tiding)) {
    said_ = {said->player, table_phrase(said->phrase), true};
    said_after_ = record().history.size();
    if (!app.is_line_by_line()) return;
    mention(phrase("{name} says: {words}",
                   {{"name", name_of_player(said->player)}, {"words", said_->text}}));
  }
}

void TableBoard::notice_company() {
  if (std::exchange(was_seated_, is_seated()) != is_seated() && !session().is_over()) {
    mention(is_seated() ? phrase("You are back at the table.")
                        : phrase("Nothing is lost: your seat is kept."));
  }
  const net::Company before = std::exchange(company_, client().company());
  for (int player = 0; player < std::ssize(record().seats); ++player) {
    if (record().seats[player].kind() != SeatKind::remote) continue;
    const Phrase name = name_of_player(player);
    if (!before.away[player] && company_.away[player] && session().is_over()) {
      mention(phrase("{name} has left the table.", {{"name", name}}));
    } else if (before.away[player] != company_.away[player]) {
      mention(company_.away[player] ? phrase("{name} is away.", {{"name", name}})
                                    : phrase("{name} is back.", {{"name", name}}));
    }
    if (!before.eager[player] && company_.eager[player]) {
      say({phrase("{name} would like a rematch.", {{"name", name}}), Tone::advice});
    }
  }
}

/// A finished table closes when its host leaves, and then nobody else can fetch the ending.
void TableBoard::notice_stragglers() {
  if (!session().is_over() || !visit_->is_hosted_here()) return;
  const session::Seats before = std::exchange(stragglers_, company_.away & company_.behind);
  for (int player = 0; player < std::ssize(record().seats); ++player) {
    if (!stragglers_[player] || before[player]) continue;
    say({phrase("{name} has missed the ending, and can see it only while you stay here.",
                {{"name", name_of_player(player)}}),
         Tone::advice});
  }
}

void TableBoard::notice_turn(App& app) {
  const bool is_own_turn =
      !session().is_over() && record().seat_to_move().kind() == SeatKind::person;
  if (!std::exchange(was_own_turn_, is_own_turn) && is_own_turn) ring_bell(app);
  const int left = client().seconds_left().value_or(terms_.clock);
  const bool is_short = is_own_turn && left <= seconds_of_warning && left < terms_.clock;
  if (std::exchange(was_short_of_time_, is_short) || !is_short) return;
  ring_bell(app);
  mention(plural("{count} second left.", "{count} seconds left.", left));
}

void TableBoard::leave(App& app) {
  const std::unique_ptr<Visit> left = std::move(visit_);
  if (left) left->leave();
  GameBoard::leave(app);
}

/// A game that is only being watched is not one to go on with. A finished game's file is never
/// written again, so saving one that is filed would make a second.
void TableBoard::save(App& app) {
  if (is_filed_) return;
  if (journey_.kind != Journey::Kind::watch || session().is_over()) GameBoard::save(app);
}

Holdup TableBoard::holdup() const {
  if (session().is_over()) {
    return visit_->is_hosted_here() && client().awaits_stragglers() ? Holdup::moment : Holdup::none;
  }
  if (session().waits_for() != session::Session::Wait::others) return Holdup::none;
  if (is_seated() && static_cast<const session::Contest&>(session()).awaits_host())
    return Holdup::moment;
  return client().approach().names.empty() ? Holdup::spectacle : Holdup::others;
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
  if (static_cast<const session::Contest&>(session()).proposal() && !session().query()) {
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
      said_ && std::abs(record().history.size() - said_after_) < actions_of_speech;
  return is_recent ? said_ : GameBoard::speech(app);
}

void TableBoard::start_rematch(App& app) {
  app.layers().close_windows();
  if (!is_seated()) return app.hint(explain(net::Refusal::closed));
  if (journey_.kind == Journey::Kind::watch)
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
  if (const auto absent = absent_player(); absent && journey_.kind != Journey::Kind::watch) {
    all.insert(all.begin(),
               {U'g', "computer", phrase("seat a computer"),
                phrase("let a computer play for someone who is away, until they come back"),
                [this, absent](App&) { client().seat_computer(*absent); }});
  }
  if (own_player()) {
    all.push_back({U'm', "say", phrase_in("a fixed phrase to the others", "talk"),
                   phrase("say something friendly"),
                   [this](App& asking) { open_phrases(asking); }});
  }
  all.push_back({0, "invite", {}, phrase("see this table's code"), [this](App& asking) {
                   extra_rows().back().choose(asking);
                 }});
  return all;
}

std::vector<Row> TableBoard::extra_rows() {
  Menu invitation{phrase("Invite someone to watch"), {}, invitation_rows(*visit_)};
  invitation.rows.push_back(closing_row(phrase("Back"), {}));
  return {{invitation.title, phrase("They need this table's code."),
           [invitation](App& app) { open_menu(app, invitation); }}};
}

}  // namespace slidestop::app

#include "boards/game_board.hpp"

#include "menus/menus.hpp"
#include "session/new_game.hpp"

namespace slidestop::app {
namespace {

void open_game_board(App& app, const Record& record, std::optional<GameBoard::Score> earlier_wins,
                     const Phrase& note) {
  // A rematch of a saved network game needs a new table.
  if (has_remote_seat(record) && !record.is_finished())
    return connect_to_table(app, request_to_host(record, {}));
  const auto open = [earlier_wins, note](App& task_app, const Record& prepared) {
    task_app.return_to_title();
    auto board = std::make_unique<GameBoard>(task_app, prepared, earlier_wins);
    if (!note.empty()) board->say({note});
    task_app.layers().push(std::move(board));
  };
  const GameMenus* const menus = app.game_module().menus;
  menus == nullptr ? open(app, record) : menus->prepare(app, record, open);
}

}  // namespace

void start_game(App& app, const Record& record) {
  if (reconnect_to_table(app, record)) return;
  Phrase note;
  if (!record.daily.empty() && record.history.size() == 0) {
    const std::optional<int> par = app.library().par(record.daily);
    note = phrase("Everyone gets these dice today. Finish in as few turns as you can.");
    if (par)
      note += plural("Gold takes {count} turn, as Master does.",
                     "Gold takes {count} turns, as Master does.", *par);
  }
  start_game_with_note(app, record, note);
}

void start_game_with_note(App& app, const Record& record, const Phrase& note) {
  open_game_board(app, record, std::nullopt, note);
}

void save_open_game(App& app) {
  auto* const board = dynamic_cast<GameBoard*>(&app.layers().screen());
  if (board != nullptr && !board->record().is_finished()) board->save(app);
}

void play_on_from(App& app, const Record& record, int actions) {
  Record branch = session::branch_of(record, actions);
  // Use a new seed, so that the branch cannot reveal an unfinished game's future rolls.
  if (!record.is_finished() && !record.typed_dice) branch.seed = app.services().random_bits();
  open_game_board(app, branch, std::nullopt,
                  phrase("This is a practice game. The game that it came from is kept as it was."));
}

bool mark_open_game_helped(App& app) {
  for (const auto& layer : app.layers()) {
    auto* const board = dynamic_cast<GameBoard*>(layer.get());
    if (board == nullptr || board->session().is_over()) continue;
    if (!board->session().gives_tips()) {
      app.hint(phrase("At this table, the coach waits until the game is over."));
      return false;
    }
    board->game_session().note_outside_help();
  }
  return true;
}

GameBoard::GameBoard(App& app, const Record& record, std::optional<Score> earlier_wins,
                     session::Role role, bool allows_help)
    : BoardLayer(std::make_unique<session::GameSession>(app.game_module().tutor, record, role,
                                                        allows_help)),
      services_(app.services()),
      earlier_wins_(earlier_wins),
      saved_as_(record.id) {}

void GameBoard::on_close(App& app) {
  update(app);  // Handles any pending save request.
  if (saved_as_ != 0) services_.release_game(saved_as_);
}

void GameBoard::update(App& app) {
  session::Seats coached;
  for (std::size_t seat = 0; seat < record().seats.size(); ++seat) {
    const Seat& person = record().seats[seat];
    if (person.profile() == ProfileId::unknown)
      game_session().set_profile(static_cast<int>(seat), app.preferences().profile_for(person).id);
    coached[seat] = app.preferences().is_coached(person);
  }
  game_session().set_coached(coached);
  BoardLayer::update(app);
}

void GameBoard::save(App& /*app*/) {
  game_session().stamp(services_.now(), services_.random_bits() | 1U);
  if (saved_as_ != record().id) {
    if (saved_as_ != 0) services_.release_game(saved_as_);
    saved_as_ = record().id;
  }
  services_.save(record());
}

Phrase GameBoard::caption(const App& app) const {
  Phrase progress = app.game_module().narrator.caption(record());
  if (session::credit_of(record()) != session::Credit::practice) return progress;
  return phrase("{progress} (practice)", {{"progress", progress}});
}

std::optional<GameBoard::Score> GameBoard::score() const {
  std::optional<Score> wins = earlier_wins_;
  if (const auto winner = record().winning_player(); winner && wins) ++wins->at(*winner);
  return wins;
}

bool GameBoard::people_have_left() const {
  return static_cast<const session::GameSession&>(session()).people_have_left();
}

bool GameBoard::leads_to_results() const {
  return record().is_finished() && record().has_person() && !has_remote_seat(record());
}

std::optional<Speech> GameBoard::speech(const App& app) const {
  return speech_in(record(), app.game_module().narrator);
}

void GameBoard::start_rematch(App& app) {
  const Record next = app.library().with_dice(session::rematch_of(record(), 0));
  open_game_board(app, next, score_for(next), {});
}

std::optional<GameBoard::Score> GameBoard::score_for(const Record& next) const {
  Score wins = earlier_wins_.value_or(Score{});
  if (const auto winner = record().winning_player()) ++wins.at(*winner);
  // The seats may have changed places, but each keeps its colour.
  Score carried{};
  for (std::size_t now = 0; now < next.seats.size(); ++now) {
    for (std::size_t then = 0; then < record().seats.size(); ++then) {
      if (next.seats[now].color == record().seats[then].color) carried.at(now) = wins.at(then);
    }
  }
  return next.seats.size() > 1 ? std::optional(carried) : std::nullopt;
}

void GameBoard::next(App& app) {
  const AppTask open = [this](App& ready_app) {
    if (&ready_app.layers().top() != this) return;
    ready_app.library().with_games([this](App& task_app) { open_results(task_app, *this); });
  };
  record().daily.empty() ? open(app) : app.library().find_par(*this, record().daily, open);
}

Phrase GameBoard::next_label(const App& /*app*/) const { return phrase("results"); }

void GameBoard::back(App& app) { open_game_menu(app, *this); }

Shortcuts GameBoard::finished_shortcuts() {
  return {{U'n', "rematch", phrase("rematch"), phrase("play again"),
           [this](App& app) { start_rematch(app); }},
          {U'v', "review", phrase("review"), phrase("review the game with the coach"),
           [this](App& app) { open_review(app, record()); }},
          {U'a', "analyse", phrase("analysis"), phrase("look at the game on the analysis board"),
           [this](App& app) { open_analysis(app, record(), 0); }}};
}

Shortcuts GameBoard::shortcuts(const App& app) {
  using Verb = session::Command::Verb;
  const auto command_task = [this](Verb verb) { return [this, verb](App&) { command({verb}); }; };
  Shortcuts all = session().is_over() ? finished_shortcuts() : BoardLayer::shortcuts(app);
  if (can_repeat(app.game()) && !session().is_over()) {
    all.push_back(
        {U'd', "draw", game_session().can_call_draw() ? phrase_in("offer one", "draw") : Phrase(),
         phrase("call it a draw, once a board has come up three times"), command_task(Verb::draw)});
  }
  all.push_back({U'u', "undo", record().history.size() > 0 ? phrase("undo") : Phrase(),
                 phrase("undo the last move"), command_task(Verb::undo)});
  all.push_back({0, "redo", {}, phrase("redo a move that was undone"), command_task(Verb::redo)});
  if (session().is_over()) return all;
  all.push_back(
      {U'x', "resign", {}, phrase("resign, and leave the game"), command_task(Verb::resign)});
  // Before the first move, the global `review` and `rematch` apply, and refer to the last game.
  if (record().history.size() > 0) {
    all.push_back({0, "review", {}, phrase("review the game so far"), [this](App& task_app) {
                     open_review(task_app, record());
                   }});
    all.push_back(
        {0, "rematch", {}, phrase("play again, once this game is over"), [](App& task_app) {
           task_app.hint(phrase("This game is not over yet."));
         }});
  }
  all.push_back(
      {0,
       "analyse",
       {},
       phrase("look at this position on the analysis board"),
       [this](App& task_app) { open_analysis(task_app, record(), record().history.size()); }});
  return all;
}

}  // namespace slidestop::app

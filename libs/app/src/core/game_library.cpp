#include "app/core/game_library.hpp"

#include <algorithm>

#include "app/core/app.hpp"
#include "menus/menus.hpp"
#include "session/challenges.hpp"
#include "session/new_game.hpp"
#include "session/owners.hpp"

namespace slidestop::app {

namespace {

using Summaries = std::vector<session::Summary>;

/// The number of turns that the master level takes with these dice.
std::optional<int> par_of(Record game, JobContext& context) {
  game.seats.front().occupant = Level::master;
  while (!game.is_finished()) {
    const session::EngineReply reply =
        context.answer({session::EngineRequest::Kind::move, game.history, game.seats.front(),
                        game.computer_seed()},
                       {});
    if (reply.error || !game.take(reply.action)) return std::nullopt;
  }
  return game.history.turns_ended();
}

}  // namespace

void GameLibrary::load_resume_info() {
  app_.preferences().reload_household();
  const Game game = app_.game();
  app_.services().load_resume_info(
      game, app_.track_disk_task<ResumeInfo>([this, game](App& app, ResumeInfo resume_info) {
        if (game != app.game()) return;
        resume_info_ = std::move(resume_info);
        if (auto& unfinished = resume_info_->unfinished) {
          session::Owners(app.preferences().household())
              .identify(unfinished->id, unfinished->seats);
        }
        if (app.shows_home()) load_progress();
      }));
}

void GameLibrary::load_progress() {
  app_.services().list_games(app_.track_disk_task<Summaries>([this](App& app, Summaries games) {
    if (!resume_info_) return;
    session::Owners(app.preferences().household()).identify(games);
    const session::Profile own = app.preferences().profile();
    progress_ = progress_of(app, own, games);
    // A profile with no games of its own counts as a beginner, however much the others have played.
    if (app.preferences().household().members().size() <= 1 || !done().empty()) return;
    resume_info_->has_games = std::ranges::any_of(games, [&](const session::Summary& game) {
      return game.game == app.game() && has_seat_in(own, game);
    });
  }));
}

std::optional<int> GameLibrary::par(const std::string& date) const {
  const auto found = pars_.find(date);
  return found == pars_.end() ? std::nullopt : found->second;
}

void GameLibrary::find_par(Layer& layer, const std::string& date, const AppTask& then) {
  if (pars_.contains(date)) {
    if (then) then(app_);
    return;
  }
  layer.start_job([this, date, then, game = session::daily_game(app_.game(), date, {})](
                      JobContext& context) -> AppTask {
    return [this, date, then, turns = par_of(game, context)](App& app) {
      pars_[date] = turns;
      if (then) then(app);
    };
  });
}

void GameLibrary::with_games(AppTask task) {
  const int asked_from = app_.layers().top().id();
  app_.preferences().reload_household();
  app_.services().list_games(app_.track_disk_task<Summaries>(
      [this, task = std::move(task), asked_from](App& app, Summaries games) {
        games_ = std::move(games);
        session::Owners(app.preferences().household()).identify(games_);
        // Skip the task if the player moved to another layer while the disk was busy.
        if (app.layers().top().id() == asked_from) task(app);
      }));
}

Record GameLibrary::identified(Record saved) const {
  session::Owners(app_.preferences().household())
      .identify(session::identity_of(saved), saved.seats);
  make_names_unique(saved.seats);
  for (Seat& seat : saved.seats) {
    // Whoever plays on under a name that nobody has gets a profile, as in a new game.
    const bool is_newcomer =
        seat.kind() == SeatKind::person && seat.profile() == ProfileId::nobody &&
        !saved.is_finished() && !saved.practice && !is_placeholder_name(seat.name) &&
        session::Owners(app_.preferences().household()).of({seat.name}) == ProfileId::nobody;
    if (is_newcomer) seat.occupant = LocalPerson{};
  }
  return saved;
}

Record GameLibrary::with_dice(Record record, std::optional<bool> typed_dice) {
  record.seed = next_seed_ ? (*next_seed_)++ : app_.services().random_bits();
  session::apply_dice_options(record, next_seed_.has_value(), typed_dice.value_or(typed_dice_));
  return record;
}

void GameLibrary::report_saving(const Result<>& result) {
  saving_problem_ =
      result ? Phrase() : phrase("Not saved: {cause}.", {{"cause", result.error().why()}});
}

session::Achievements GameLibrary::done() const {
  return app_.preferences().household().done_by(app_.preferences().profile(), app_.game());
}

void GameLibrary::add_achievement(const std::string& id,
                                  const std::function<void(App&, bool)>& then) {
  if (done().contains(id)) {
    if (then) then(app_, false);
    return;
  }
  app_.preferences().add_achievement(app_.game(), id);
  app_.services().add_achievement(app_.preferences().profile(), app_.game(), id,
                                  app_.track_disk_task<bool>([then](App& app, bool is_new) {
                                    if (then) then(app, is_new);
                                  }));
}

}  // namespace slidestop::app

#include "app/core/game_library.hpp"

#include <algorithm>

#include "app/core/app.hpp"
#include "menus/menus.hpp"
#include "session/new_game.hpp"

namespace slidestop::app {

using Summaries = std::vector<session::Summary>;

void GameLibrary::load_resume_info() {
  const Game game = app_.game();
  app_.services().load_resume_info(
      game, app_.track_disk_task<ResumeInfo>([this, game](App& app, ResumeInfo resume_info) {
        if (game != app.game()) return;
        resume_info_ = std::move(resume_info);
        check_profile_has_games();
      }));
}

/// A profile with no games of its own counts as a beginner, however much the others have played.
void GameLibrary::check_profile_has_games() {
  const bool is_shared = app_.preferences().household().members().size() > 1;
  if (!resume_info_ || !resume_info_->has_games || !is_shared || !done().empty()) return;
  app_.services().list_games(
      app_.track_disk_task<Summaries>([this](App& app, const Summaries& games) {
        if (!resume_info_) return;
        const session::Profile own = app.preferences().profile();
        resume_info_->has_games = std::ranges::any_of(games, [&](const session::Summary& game) {
          return game.game == app.game() && has_seat_in(own, game);
        });
      }));
}

void GameLibrary::with_games(AppTask task) {
  const int asked_from = app_.layers().top().id();
  app_.services().list_games(app_.track_disk_task<Summaries>(
      [this, task = std::move(task), asked_from](App& app, Summaries games) {
        games_ = std::move(games);
        // Skip the task if the player moved to another layer while the disk was busy.
        if (app.layers().top().id() == asked_from) task(app);
      }));
}

Record GameLibrary::with_dice(Record record) {
  record.seed = next_seed_ ? (*next_seed_)++ : app_.services().random_bits();
  session::apply_dice_options(record, next_seed_.has_value(), typed_dice_);
  return record;
}

void GameLibrary::report_saving(const Result<>& result) {
  saving_problem_ =
      result ? Phrase() : phrase("Not saved: {cause}.", {{"cause", result.error().why()}});
}

session::Ids GameLibrary::done() const {
  return app_.preferences().household().done_by(app_.preferences().profile(), app_.game());
}

void GameLibrary::add_achievement(const std::string& id,
                                  const std::function<void(App&, bool)>& then) {
  if (done().contains(id)) {
    if (then) then(app_, false);
    return;
  }
  const session::Profile owner = app_.preferences().profile();
  app_.preferences().change_household([&](session::Household& household) {
    household.achievements.push_back(
        {app_.game(), id, owner.name == default_person_name ? "" : owner.name});
  });
  app_.services().add_achievement(owner, app_.game(), id,
                                  app_.track_disk_task<bool>([then](App& app, bool is_new) {
                                    if (then) then(app, is_new);
                                  }));
}

void GameLibrary::make_first_profiles() {
  app_.services().list_games(app_.track_disk_task<Summaries>([](App& app, const Summaries& games) {
    app.preferences().change_household([&](session::Household& household) {
      for (const session::Summary& game : games) {
        for (const Seat& seat : game.seats) {
          if (seat.kind() != SeatKind::person || is_placeholder_name(seat.name)) continue;
          // Progress saved before profiles existed belongs to everyone.
          if (household.find(seat.name) == nullptr)
            household.find_or_add(seat.name).inherits = true;
        }
      }
    });
  }));
}

}  // namespace slidestop::app

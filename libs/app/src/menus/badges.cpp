// The badges page, and announcements of new badges.

#include "menus.hpp"
#include "session/challenges.hpp"

namespace slidestop::app {
namespace {

void open_badges(App& app) {
  const std::vector<session::PlayerProgress> progress =
      progress_of(app, app.preferences().profile(), app.library().games());
  std::vector<Block> earned;
  std::vector<Block> unearned;
  for (const session::Badge& badge : session::badges_for(progress)) {
    (badge.is_earned() ? earned : unearned)
        .push_back({.kind = Block::Kind::badge,
                    .text = badge.name,
                    .detail = badge.how,
                    .earned = badge.is_earned(),
                    .badge = badge.picture});
  }
  std::vector<Block> blocks{
      paragraph(phrase("Badges earned: {earned} of {all}.",
                       {{"earned", earned.size()}, {"all", earned.size() + unearned.size()}}) +
                plural("You have played on {count} day.", "You have played on {count} days.",
                       session::days_played(progress)))};
  blocks.insert(blocks.end(), earned.begin(), earned.end());
  blocks.insert(blocks.end(), unearned.begin(), unearned.end());
  show_page(app, phrase("{name}'s badges", {{"name", shown_name(own_seat(app))}}), blocks);
}

}  // namespace

std::vector<session::PlayerProgress> progress_of(const App& app, const session::Profile& profile,
                                                 const std::vector<session::Summary>& games) {
  const std::vector<session::Summary> counted = session::counted_games(games);
  std::vector<session::PlayerProgress> progress;
  for (const Game game : all_games) {
    const session::Tutor& tutor = app.module_of(game).tutor;
    progress.push_back(
        {tutor,
         session::career_of(
             profile, session::careers_in(counted, app.preferences().household(), tutor), tutor),
         app.preferences().household().done_by(profile, game)});
  }
  return progress;
}

std::vector<session::Badge> new_badges(std::span<const session::PlayerProgress> before,
                                       std::span<const session::PlayerProgress> now) {
  const std::vector<session::Badge> old = session::badges_for(before);
  std::vector<session::Badge> gained;
  std::size_t index = 0;
  for (const session::Badge& badge : session::badges_for(now)) {
    if (badge.is_earned() && !old[index].is_earned()) gained.push_back(badge);
    ++index;
  }
  return gained;
}

std::vector<session::Badge> award_achievements(App& app, const std::vector<std::string>& ids) {
  // The badge for days played also depends on the saved games, which may not be loaded. So record
  // the day before comparing badges, and leave that badge for the badges page to show.
  app.library().add_achievement(session::day_id(app.services().today()));
  const auto before = progress_of(app, app.preferences().profile(), {});
  for (const std::string& id : ids) app.library().add_achievement(id);
  std::vector<session::Badge> gained =
      new_badges(before, progress_of(app, app.preferences().profile(), {}));
  if (gained.empty()) return gained;
  std::vector<Phrase> names(gained.size());
  std::ranges::transform(gained, names.begin(), &session::Badge::name);
  app.hint(plural("New badge for {name}: {badges}!", "New badges for {name}: {badges}!",
                  std::ssize(gained),
                  {{"name", shown_name(own_seat(app))}, {"badges", comma_list(names)}}));
  return gained;
}

void show_badges(App& app) { app.library().with_games(open_badges); }

}  // namespace slidestop::app

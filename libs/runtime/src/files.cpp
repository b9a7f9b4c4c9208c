#include "files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "engine/slide5/table.hpp"
#include "rules/text.hpp"
#include "storage/progress.hpp"
#include "storage/record_file.hpp"
#include "translate.hpp"

namespace slidestop::runtime {

using namespace std::chrono_literals;

Files::Files(Game game, storage::Folders folders, Mailbox& mailbox)
    : game_(game),
      folders_(std::move(folders)),
      archive_(folders_, game),
      mailbox_(mailbox),
      saver_(new_saver()),
      settings_(folders_, game) {}

Files::~Files() { leave_game_for(new_saver()); }

std::string Files::load_into(controller::Model& model) {
  const auto settings = settings_.load();
  const auto progress = storage::load_progress(folders_, game_);
  model.preferences = preferences_from(settings.value);
  model.achievements = {progress.value.begin(), progress.value.end()};
  model.unfinished = latest_unfinished();
  model.is_newcomer = settings.value.seats.empty() && !model.unfinished;

  std::string problems;
  for (const auto& problem : {settings.problem, progress.problem}) {
    if (!problem) continue;
    problems += fmt::format("{}\nThat file is left as it is, so changes to it are not kept.\n\n",
                            problem->message);
  }
  return problems;
}

void Files::adopt(storage::OpenGame game) {
  set_opened(std::make_shared<GameSaver>(std::move(game.slot), 0));
  mailbox_.post(controller::GameOpened{std::move(game.record), controller::Opening::play});
}

std::shared_ptr<GameSaver> Files::opened() {
  const std::scoped_lock lock(opened_mutex_);
  return opened_;
}

void Files::set_opened(std::shared_ptr<GameSaver> saver) {
  const std::scoped_lock lock(opened_mutex_);
  opened_ = std::move(saver);
}

std::shared_ptr<GameSaver> Files::new_saver() const {
  return std::make_shared<GameSaver>(archive_.new_slot(), std::time(nullptr));
}

void Files::carry_out(controller::BeginSaving) { leave_game_for(new_saver()); }

void Files::carry_out(controller::ContinueSaving) {
  leave_game_for(opened());
  worker_.add([this] { set_opened(nullptr); });
}

void Files::carry_out(controller::SaveGame effect) {
  // Pasted keys on a busy machine can outrun the quick thread, unless it is given the processor. A
  // person's last action was noted long ago.
  quick_worker_.wait(2ms);
  saver_->offer(std::move(effect.record));
  quick_worker_.add([saver = saver_] { saver->note(); });
  worker_.add([this, saver = saver_] { flush(*saver); });
}

void Files::flush(GameSaver& saver) {
  const auto saved = saver.flush();
  const bool failed = !saved;
  if (std::exchange(game_save_failed_, failed) == failed) return;
  mailbox_.post(controller::SavingChanged{failed ? saved.error().message : ""});
}

/// A game that could not be saved gets a last try, since the player may have made room by now.
void Files::close(GameSaver& saver) {
  if (game_save_failed_) static_cast<void>(saver.flush());
  saver.switch_to(archive_.new_slot());
}

void Files::leave_game_for(std::shared_ptr<GameSaver> next) {
  worker_.add([this, saver = std::exchange(saver_, std::move(next))] { close(*saver); });
}

void Files::carry_out(controller::SaveCopy effect) {
  worker_.add([this, effect = std::move(effect)] {
    const auto path = storage::save_copy(folders_, effect.record, effect.path);
    if (!path) return report("The copy was not saved", path.error());
    mailbox_.post(controller::Notice{"Saved", "The copy is in " + path->string()});
  });
}

void Files::carry_out(controller::OpenGame effect) {
  worker_.add([this, effect = std::move(effect), saver = saver_] {
    if (effect.opening != controller::Opening::play) return open_to_read(effect);
    // Our own lock on it would look like another program's.
    if (saver->path() == effect.path) close(*saver);
    open_to_play(effect.path);
  });
}

void Files::open_to_play(const std::string& path) {
  // Continue may have been chosen again before the game came up.
  if (opened()) return;
  auto game = archive_.open(path);
  if (!game) return report("That game cannot be opened", game.error());
  const std::string warning = game->warning;
  adopt(std::move(*game));
  if (!warning.empty()) mailbox_.post(controller::Notice{"About this game", warning});
}

void Files::open_to_read(const controller::OpenGame& effect) {
  const auto loaded = storage::read_record(game_, effect.path);
  if (!loaded) return report("That game cannot be opened", loaded.error());
  mailbox_.post(controller::GameOpened{loaded->value, effect.opening});
  if (loaded->problem) report("Only part of this game could be read", *loaded->problem);
}

void Files::carry_out(controller::FindUnfinishedGame) {
  leave_game_for(new_saver());
  worker_.add([this] { mailbox_.post(controller::UnfinishedGameFound{latest_unfinished()}); });
}

void Files::carry_out(controller::ListGames) {
  worker_.add([this] {
    controller::GamesListed listed;
    std::ranges::transform(archive_.list(), std::back_inserter(listed.games), saved_game_from);
    mailbox_.post(std::move(listed));
  });
}

void Files::carry_out(controller::LoadStatistics) {
  worker_.add([this] {
    controller::StatisticsLoaded loaded;
    std::ranges::transform(storage::statistics(archive_.list()),
                           std::back_inserter(loaded.standings), standing_from);
    mailbox_.post(std::move(loaded));
  });
}

void Files::carry_out(controller::SavePreferences effect) {
  worker_.add([this, effect = std::move(effect)] {
    report_once("Settings", settings_.save(settings_from(effect.preferences)));
  });
}

void Files::carry_out(controller::SaveAchievement effect) {
  worker_.add([this, effect = std::move(effect)] {
    report_once("Progress", storage::save_progress(folders_, game_, {effect.id}));
  });
}

void Files::carry_out(controller::CheckTable) {
  worker_.add([this] {
    mailbox_.post(
        controller::TableChecked{slide5::table_status(folders_.cache), slide5::table_cost()});
  });
}

void Files::carry_out(controller::RemoveTable) {
  worker_.add([this] {
    const auto removed = slide5::remove_table(folders_.cache);
    if (!removed) report("The table was not removed", removed.error());
  });
}

void Files::wait_for_saves() { worker_.wait(2s); }

void Files::report(std::string title, const Error& error) {
  mailbox_.post(controller::Notice{std::move(title), error.message});
}

void Files::report_once(std::string_view what, const Result<>& saved) {
  if (saved || game_save_failed_ || std::exchange(has_complained_, true)) return;
  mailbox_.post(controller::Remark{fmt::format("{} not saved: {}", what, saved.error().message)});
}

std::optional<controller::SavedGame> Files::latest_unfinished() const {
  const auto summary = archive_.latest_unfinished();
  return summary ? std::optional(saved_game_from(*summary)) : std::nullopt;
}

}  // namespace slidestop::runtime

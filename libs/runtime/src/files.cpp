#include "files.hpp"

#include <fmt/core.h>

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
      settings_(folders_, game),
      slot_(archive_.new_slot()) {}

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
  opened_slots_.push_back(std::move(game.slot));
  mailbox_.post(controller::GameOpened{std::move(game.record), controller::Opening::play});
}

void Files::carry_out(controller::BeginSaving) {
  last_save_is_stale_.reset();
  worker_.add([this] {
    slot_ = archive_.new_slot();
    started_ = std::time(nullptr);
  });
}

void Files::carry_out(controller::ContinueSaving) {
  last_save_is_stale_.reset();
  worker_.add([this] {
    slot_ = std::move(opened_slots_.front());
    opened_slots_.pop_front();
    started_ = 0;
  });
}

/// A kill may lose only the last action, so actions that come faster than the disk takes them are
/// slowed to its pace. No person is that fast, and a disk that is really slow is left behind.
void Files::keep_up() {
  if (!last_save_is_stale_) return;
  disk_is_behind_ = !worker_.wait_until_idle(disk_is_behind_ ? 0ms : 20ms);
}

void Files::carry_out(controller::SaveGame effect) {
  keep_up();
  if (last_save_is_stale_) *last_save_is_stale_ = true;
  last_save_is_stale_ = std::make_shared<std::atomic<bool>>(false);
  worker_.add([this, record = std::move(effect.record), is_stale = last_save_is_stale_]() mutable {
    if (*is_stale) return;
    if (record.started == 0) record.started = started_;
    const auto saved = slot_.save(record);
    if (!saved == game_save_failed_) return;
    game_save_failed_ = !saved;
    mailbox_.post(controller::SavingChanged{saved ? "" : saved.error().message});
  });
}

void Files::carry_out(controller::SaveCopy effect) {
  worker_.add([this, effect = std::move(effect)] {
    const auto path = storage::save_copy(folders_, effect.record, effect.path);
    if (!path) return report("The copy was not saved", path.error());
    mailbox_.post(controller::Notice{"Saved", "The copy is in " + path->string()});
  });
}

void Files::carry_out(controller::OpenGame effect) {
  worker_.add([this, effect = std::move(effect)] {
    effect.opening == controller::Opening::play ? open_to_play(effect.path) : open_to_read(effect);
  });
}

void Files::open_to_play(const std::string& path) {
  // Our own lock on it would look like another program's.
  if (slot_.path() == path) slot_ = archive_.new_slot();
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
  worker_.add([this] {
    slot_ = archive_.new_slot();
    mailbox_.post(controller::UnfinishedGameFound{latest_unfinished()});
  });
  last_save_is_stale_.reset();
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

void Files::flush() { worker_.wait_until_idle(2s); }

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

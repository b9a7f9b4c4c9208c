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

Files::~Files() {
  if (waiting_save_) worker_.add([this] { switch_to(archive_.new_slot()); });
}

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
  opened_slot_ = std::move(game.slot);
  mailbox_.post(controller::GameOpened{std::move(game.record), controller::Opening::play});
}

void Files::carry_out(controller::BeginSaving) {
  waiting_save_.reset();
  worker_.add([this] {
    switch_to(archive_.new_slot());
    started_ = std::time(nullptr);
  });
}

void Files::carry_out(controller::ContinueSaving) {
  waiting_save_.reset();
  worker_.add([this] {
    switch_to(std::exchange(opened_slot_, std::nullopt).value());
    started_ = 0;
  });
}

/// Keys from a script or a paste come faster than any disk. Letting the disk keep up with them
/// means that a kill loses only the last action, and that keys after Continue reach the game. A
/// person's next action comes too late to wait at all, and a slow disk is left behind.
void Files::keep_up() { worker_.wait_if_brief(50ms); }

void Files::carry_out(controller::SaveGame effect) {
  if (waiting_save_) {
    keep_up();
    const std::scoped_lock lock(waiting_save_->mutex);
    if (waiting_save_->record) return std::swap(*waiting_save_->record, effect.record);
  }
  waiting_save_ = std::make_shared<WaitingSave>();
  waiting_save_->record = std::move(effect.record);
  worker_.add([this, waiting = waiting_save_] {
    std::unique_lock lock(waiting->mutex);
    Record record = std::exchange(waiting->record, std::nullopt).value();
    lock.unlock();
    save(std::move(record));
  });
}

void Files::save(Record record) {
  if (record.started == 0) record.started = started_;
  const auto saved = slot_.save(record);
  const bool failed = !saved;
  unsaved_ = failed ? std::optional(std::move(record)) : std::nullopt;
  if (std::exchange(game_save_failed_, failed) == failed) return;
  mailbox_.post(controller::SavingChanged{failed ? saved.error().message : ""});
}

/// A game that could not be saved gets a last try, since the player may have made room by now.
void Files::switch_to(storage::SaveSlot slot) {
  if (unsaved_) save(*unsaved_);
  unsaved_.reset();
  slot_ = std::move(slot);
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
  keep_up();
}

void Files::open_to_play(const std::string& path) {
  // Continue was chosen again before the game came up.
  if (opened_slot_) return;
  // Our own lock on it would look like another program's.
  if (slot_.path() == path) switch_to(archive_.new_slot());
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
    switch_to(archive_.new_slot());
    mailbox_.post(controller::UnfinishedGameFound{latest_unfinished()});
  });
  waiting_save_.reset();
  keep_up();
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

void Files::flush() { worker_.wait(2s); }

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

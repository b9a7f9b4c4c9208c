#include "system_services.hpp"

#include <ctime>

#include "app/core/app.hpp"
#include "cli/flags/initial_game.hpp"
#include "os/portable.hpp"
#include "storage/household.hpp"
#include "storage/record_file.hpp"
#include "storage/settings.hpp"

namespace slidestop::runtime {
namespace {

bool holds_records(const os::Path& folder) {
  std::error_code error;
  for (std::filesystem::directory_iterator file(folder, error), end; file != end;
       file.increment(error)) {
    if (file->path().extension() == ".txt") return true;
  }
  return false;
}

}  // namespace

World::World(const cli::Flags& flags, const storage::Folders& folders, const app::GameModules& kits,
             os::Doorbell doorbell)
    : folders_(folders),
      kits_(kits),
      mailbox_(std::move(doorbell)),
      saves_(folders, [this](const Result<>& saved) { post(reporting(saving_games_, saved)); }),
      jobs_(flags, folders.cache, mailbox_,
            [this](const app::Deed& deed) { recipient_->run(deed); }),
      wire_(flags.apart, folders_, kits, mailbox_) {}

void World::sleep(os::Watchlist& list) {
  list.add(mailbox_.descriptor());
  wire_.watch(list);
  list.sleep();
  has_network_news_ = wire_.advance(list) || has_network_news_;
}

bool World::deliver(app::App& app) {
  recipient_ = &app;
  const bool has_news = std::exchange(has_network_news_, false);
  if (has_news) app.run([](app::App&) {});
  return mailbox_.deliver() || has_news;
}

void World::post(app::Deed deed) {
  mailbox_.post([this, deed = std::move(deed)] { recipient_->run(deed); });
}

void World::run_errand(std::function<app::Deed()> work) {
  saves_.add([this, work = std::move(work)] { post(work()); });
}

void World::keep(std::function<Result<>()> write) {
  saves_.add([this, write = std::move(write)] { unsaved_.push_back(write); });
  try_unsaved();
}

void World::try_unsaved() {
  saves_.add([this] {
    if (unsaved_.empty()) return;
    Result<> outcome;
    for (auto& write : std::exchange(unsaved_, {})) {
      if (const Result<> written = write(); !written) {
        outcome = written;
        unsaved_.push_back(std::move(write));
      }
    }
    post(reporting(saving_the_rest_, outcome));
  });
}

/// A game that is not saved matters most, and a setting that is saved must not hide that.
app::Deed World::reporting(Result<>& latest, const Result<>& result) {
  return [this, &latest, result](app::App& app) {
    if (std::exchange(latest, result) && result) return;
    app.library().report_saving(saving_games_ ? saving_the_rest_ : saving_games_);
  };
}

storage::Archive World::archive_of(Game game) const {
  return {folders_, kits_.at(static_cast<std::size_t>(game)).tutor};
}

std::int64_t World::now() const { return std::time(nullptr); }

std::string World::today() const {
  const std::string time = storage::local_time(now());
  return time.substr(0, time.find(' '));
}

std::uint64_t World::random_bits() { return os::random_bits(); }

void World::adopt(const storage::OpenGame& game) {
  saves_.adopt(game);
  held_.insert(game.record.id);
}

void World::save(const Record& record) {
  saves_.save(record);
  try_unsaved();
  if (!held_.contains(record.id)) held_.insert(record.id);
}

void World::let_go(std::uint64_t id) {
  if (const auto one = held_.find(id); one != held_.end()) held_.erase(one);
  if (!held_.contains(id)) saves_.close(id);
}

void World::save_settings(const session::Settings& before, const session::Settings& after) {
  keep([this, before, after] { return storage::save_settings(folders_, before, after); });
}

void World::save_profiles(std::vector<session::Profile> changed) {
  keep([this, changed = std::move(changed)] { return storage::save_profiles(folders_, changed); });
}

void World::add_achievement(const session::Profile& profile, Game game, const std::string& id,
                            Reply<bool> reply) {
  run_errand([this, profile, game, id, reply = std::move(reply)]() -> app::Deed {
    const Result<bool> added = storage::add_achievement(folders_, profile, game, id);
    if (!added) {
      unsaved_.emplace_back([this, profile, game, id] {
        const Result<bool> again = storage::add_achievement(folders_, profile, game, id);
        return again ? Result<>() : again.error();
      });
      post(reporting(saving_the_rest_, added.error()));
    }
    return [reply, is_new = !added || *added](app::App&) { reply(is_new); };
  });
}

void World::look_at_shelf(Game game, Reply<app::Shelf> reply) {
  run_errand([this, game, reply = std::move(reply)]() -> app::Deed {
    const storage::Unfinished latest = archive_of(game).latest_unfinished();
    const app::Shelf shelf{latest.game, latest.problem,
                           holds_records(storage::games_folder(folders_, game))};
    return [reply, shelf](app::App&) { reply(shelf); };
  });
}

void World::list_games(Reply<std::vector<session::Summary>> reply) {
  run_errand([this, reply = std::move(reply)]() -> app::Deed {
    const auto games = std::make_shared<std::vector<session::Summary>>();
    for (const Game game : all_games) {
      for (session::Summary& summary : archive_of(game).list())
        games->push_back(std::move(summary));
    }
    return [reply, games](app::App&) { reply(std::move(*games)); };
  });
}

void World::open_game(Game game, const std::string& path, bool to_play_on,
                      Reply<Result<app::Opened>> reply) {
  // Our own lock on the file would look like another window's.
  for (const std::uint64_t id : held_) {
    if (to_play_on && saves_.path_of(id) == path) saves_.close(id);
  }
  run_errand([this, game, path, to_play_on, reply = std::move(reply)] {
    return to_play_on ? open_to_play(game, path, reply) : open_to_read(game, path, reply);
  });
}

app::Deed World::open_to_read(Game game, const std::string& path,
                              const Reply<Result<app::Opened>>& reply) {
  return [reply, loaded = storage::read_record(game, path)](app::App&) {
    if (!loaded) return reply(loaded.error());
    app::Opened opened{loaded->value};
    if (const auto& problem = loaded->problem) {
      opened.warning =
          phrase("Only part of this game could be read: {cause}.", {{"cause", problem->why()}});
    }
    reply(std::move(opened));
  };
}

app::Deed World::open_to_play(Game game, const std::string& path,
                              const Reply<Result<app::Opened>>& reply) {
  return [this, reply, saved = archive_of(game).open(path)](app::App&) {
    if (!saved) return reply(saved.error());
    adopt(*saved);
    app::Opened opened{saved->record, saved->warning};
    opened.warning += cli::replace_bots(opened.record);
    reply(std::move(opened));
  };
}

void World::save_copy(const Record& record, const std::string& destination,
                      Reply<Result<std::string>> reply) {
  run_errand([this, record, destination, reply = std::move(reply)]() -> app::Deed {
    return [reply, path = storage::save_copy(folders_, record, destination)](app::App&) {
      path ? reply(path->string()) : reply(path.error());
    };
  });
}

}  // namespace slidestop::runtime

#include "server_host.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "launch.hpp"
#include "os/clock.hpp"
#include "os/files.hpp"
#include "os/portable.hpp"

namespace slidestop::runtime {

ServerHost::ServerHost(Config config)
    : modules_(config.modules),
      log_(std::move(config.log)),
      server_(*this, config.limits, os::steady_milliseconds()),
      transport_(server_, std::move(config.listener)),
      mailbox_(std::move(config.wake_pipe)),
      engines_(std::move(config.cache_folder), mailbox_) {}

Result<> ServerHost::open_club(storage::TableFolder folder) {
  const storage::Folders archive_folders = folder.archive_folders();
  const auto roster = read_roster(archive_folders.state);
  if (!roster) return roster.error();
  club_folder_ = std::move(folder);
  server_.open_club(*roster, all_saved_games(archive_folders, modules_));
  for (const auto& [table, text] : club_folder_->read_all()) {
    if (server_.restore(table, text ? *text : "")) continue;
    log_(fmt::format("table {}: its file cannot be read, and is left as it is", table));
  }
  return {};
}

Result<std::optional<net::Roster>> read_roster(const os::Path& server_folder) {
  const os::Path file = storage::club_file(server_folder);
  const auto text = os::read_if_present(server_folder, file.filename().native());
  if (!text) return text.error();
  std::optional<net::Roster> roster = net::parse_roster(*text);
  if (roster || text->empty()) return roster;
  return Error{ErrorKind::bad_text,
               fmt::format("{} is damaged, or from a later version; it is left as it is",
                           os::printable_path(file))};
}

void ServerHost::add_folder(int table, storage::TableFolder folder) {
  const auto texts =
      table_folders_.insert_or_assign(table, std::move(folder)).first->second.read_all();
  if (texts.contains(1) && texts.at(1)) server_.restore(table, *texts.at(1));
}

std::pair<const storage::TableFolder*, int> ServerHost::place_of(int table) const {
  if (club_folder_) return {&*club_folder_, table};
  const auto found = table_folders_.find(table);
  return {found == table_folders_.end() ? nullptr : &found->second, 1};
}

void ServerHost::watch(os::PollSet& polls) {
  polls.add(mailbox_.descriptor());
  transport_.watch(polls, os::steady_milliseconds());
}

void ServerHost::advance(const os::PollSet& polls) {
  if (polls.is_ready(mailbox_.descriptor())) mailbox_.deliver();
  transport_.advance(polls, os::steady_milliseconds());
}

const session::Tutor& ServerHost::tutor(Game game) const {
  return modules_.at(static_cast<std::size_t>(game)).tutor;
}

std::int64_t ServerHost::date() const { return std::time(nullptr); }
std::uint64_t ServerHost::random_bits() { return os::random_bits(); }

void ServerHost::think(int table, int id, const session::EngineRequest& request) {
  engines_.begin([this, table, id, request] {
    return [this, table, id, reply = engines_.ask(request, {})] {
      server_.receive(table, id, reply, os::steady_milliseconds());
    };
  });
}

bool ServerHost::store(int table, std::string_view text) {
  const auto [folder, number] = place_of(table);
  return folder == nullptr || report(folder->store(number, text));
}

bool ServerHost::append(int table, std::string_view text) {
  const auto [folder, number] = place_of(table);
  return folder == nullptr || report(folder->append(number, text));
}

void ServerHost::discard(int table) {
  if (const auto [folder, number] = place_of(table); folder != nullptr) folder->discard(number);
}

void ServerHost::archive(const Record& record) {
  if (club_folder_) club_folder_->archive(record);
}

bool ServerHost::report(const Result<>& written) {
  if (std::exchange(is_disk_failing_, !written) != is_disk_failing_) {
    log_(written ? "tables are saved again" : written.error().message);
  }
  return !is_disk_failing_;
}

}  // namespace slidestop::runtime

#include "os/ready_set.hpp"

#if defined(__linux__)
#include <sys/epoll.h>
#endif

#include <array>

namespace slidestop::os {

#if defined(__linux__)

ReadySet::ReadySet() : epoll_(epoll_create1(EPOLL_CLOEXEC)) {}

void ReadySet::set(int descriptor, std::int64_t id, bool to_write) {
  const auto [entry, is_new] = entries_.try_emplace(descriptor);
  if (!is_new && entry->second.to_write == to_write) return;
  entry->second = {id, to_write};
  epoll_event event{};
  event.events = to_write ? EPOLLIN | EPOLLOUT : EPOLLIN;
  event.data.u64 = static_cast<std::uint64_t>(id);
  epoll_ctl(epoll_.number(), is_new ? EPOLL_CTL_ADD : EPOLL_CTL_MOD, descriptor, &event);
}

void ReadySet::remove(int descriptor) {
  entries_.erase(descriptor);
  epoll_ctl(epoll_.number(), EPOLL_CTL_DEL, descriptor, nullptr);
}

void ReadySet::watch(PollSet& polls) const { polls.add(epoll_.number()); }

std::vector<std::int64_t> ReadySet::ready(const PollSet& polls) const {
  if (!polls.is_ready(epoll_.number())) return {};
  std::array<epoll_event, 64> events{};
  const int count = epoll_wait(epoll_.number(), events.data(), static_cast<int>(events.size()), 0);
  std::vector<std::int64_t> ids(count > 0 ? static_cast<std::size_t>(count) : 0);
  for (std::size_t index = 0; index < ids.size(); ++index) {
    ids[index] = static_cast<std::int64_t>(events.at(index).data.u64);
  }
  return ids;
}

#else

ReadySet::ReadySet() = default;

void ReadySet::set(int descriptor, std::int64_t id, bool to_write) {
  entries_[descriptor] = {id, to_write};
}

void ReadySet::remove(int descriptor) { entries_.erase(descriptor); }

void ReadySet::watch(PollSet& polls) const {
  for (const auto& [descriptor, entry] : entries_) polls.add(descriptor, entry.to_write);
}

std::vector<std::int64_t> ReadySet::ready(const PollSet& polls) const {
  std::vector<std::int64_t> ids;
  for (const auto& [descriptor, entry] : entries_) {
    if (polls.is_ready(descriptor)) ids.push_back(entry.id);
  }
  return ids;
}

#endif

}  // namespace slidestop::os

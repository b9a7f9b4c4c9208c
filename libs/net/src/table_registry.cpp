#include "table_registry.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

namespace slidestop::net {

Table& TableRegistry::add(std::unique_ptr<Table> table) {
  const int number = table->number();
  Entry& entry = entries_.insert_or_assign(number, Entry{std::move(table)}).first->second;
  entry.keys = entry.table->keys();
  index(number, entry.keys);
  return *entry.table;
}

void TableRegistry::update(int number) {
  const auto found = entries_.find(number);
  if (found == entries_.end()) return;
  Entry& entry = found->second;
  if (entry.table->is_abandoned()) return close(number);
  if (TableKeys keys = entry.table->keys(); keys != entry.keys) {
    unindex(number, entry.keys);
    entry.keys = std::move(keys);
    index(number, entry.keys);
  }
  timers_.erase({entry.due, number});
  entry.due = entry.table->due();
  if (entry.due != never) timers_.emplace(entry.due, number);
}

void TableRegistry::close(int number) {
  const auto node = entries_.extract(number);
  if (!node) return;
  unindex(number, node.mapped().keys);
  timers_.erase({node.mapped().due, number});
  node.mapped().table->close();
}

void TableRegistry::index(int number, const TableKeys& keys) {
  by_code_.emplace(keys.code, number);
  by_origin_[keys.origin].insert(number);
  for (const std::string& token : keys.tokens)
    by_prefix_.emplace(token_prefix(token), TokenHolder{token, number});
  for (const MemberId member : keys.members) by_member_[member].insert(number);
  if (keys.is_public) public_.insert(number);
  if (keys.is_invitation) invitations_.insert(number);
}

/// A code or a token that another table had first stays that table's.
void TableRegistry::unindex(int number, const TableKeys& keys) {
  if (const auto code = by_code_.find(keys.code); code != by_code_.end() && code->second == number)
    by_code_.erase(code);
  by_origin_[keys.origin].erase(number);
  if (by_origin_[keys.origin].empty()) by_origin_.erase(keys.origin);
  for (const std::string& token : keys.tokens) {
    const auto holder = by_prefix_.find(token_prefix(token));
    if (holder != by_prefix_.end() && holder->second.table == number) by_prefix_.erase(holder);
  }
  for (const MemberId member : keys.members) by_member_[member].erase(number);
  public_.erase(number);
  invitations_.erase(number);
}

Table* TableRegistry::find(int number) const {
  const auto found = entries_.find(number);
  return found == entries_.end() ? nullptr : found->second.table.get();
}

Table* TableRegistry::with_code(std::string_view code) const {
  const auto found = by_code_.find(code);
  return found == by_code_.end() ? nullptr : find(found->second);
}

const TableRegistry::TokenHolder* TableRegistry::with_token_prefix(std::string_view prefix) const {
  const auto found = by_prefix_.find(prefix);
  return found == by_prefix_.end() ? nullptr : &found->second;
}

std::set<int> TableRegistry::of_member(MemberId member) const {
  const auto found = by_member_.find(member);
  return found == by_member_.end() ? std::set<int>() : found->second;
}

std::vector<int> TableRegistry::due_by(Milliseconds now) const {
  std::vector<int> due;
  for (auto timer = timers_.begin(); timer != timers_.end() && timer->first <= now; ++timer)
    due.push_back(timer->second);
  return due;
}

bool TableRegistry::make_room(const std::string& origin, int most_in_all, int most_per_origin) {
  // Loopback has no limit of its own, since all ssh guests share it.
  const auto own = by_origin_.find(origin);
  if (!origin.empty() && own != by_origin_.end() && std::ssize(own->second) >= most_per_origin) {
    return close_idlest(own->second);
  }
  if (std::ssize(entries_) < most_in_all) return true;
  const auto count = [](const auto& each) { return each.second.size(); };
  return close_idlest(std::ranges::max_element(by_origin_, {}, count)->second);
}

/// A table whose game has not begun goes first.
bool TableRegistry::close_idlest(const std::set<int>& numbers) {
  std::optional<std::tuple<bool, std::int64_t, int>> idlest;
  for (const int number : numbers) {
    const Table& table = *entries_.at(number).table;
    const auto since = table.idle_since();
    if (!since) continue;
    const std::tuple candidate{table.has_begun(), *since, number};
    idlest = std::min(candidate, idlest.value_or(candidate));
  }
  if (idlest) close(std::get<2>(*idlest));
  return idlest.has_value();
}

}  // namespace slidestop::net

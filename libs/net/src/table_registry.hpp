#pragma once

#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "table.hpp"

namespace slidestop::net {

/// A server's tables, indexed so that no request has to visit them all.
class TableRegistry {
 public:
  struct TokenHolder {
    std::string token;
    int table = 0;
  };

  Table& add(std::unique_ptr<Table> table);

  /// Call it after anything that may have changed a table. It closes one that is abandoned.
  void update(int number);
  void close(int number);

  /// These return null if there is none.
  Table* find(int number) const;
  Table* with_code(std::string_view code) const;
  const TokenHolder* with_token_prefix(std::string_view prefix) const;

  std::size_t size() const { return entries_.size(); }
  const std::set<int>& public_tables() const { return public_; }
  const std::set<int>& invitations() const { return invitations_; }
  std::set<int> of_member(MemberId member) const;

  Milliseconds next_due() const { return timers_.empty() ? never : timers_.begin()->first; }
  std::vector<int> due_by(Milliseconds now) const;

  /// At a limit, closes the table that has been idle longest, of whoever has opened the most. So
  /// nobody's abandoned tables keep anyone else out. False if all of those tables are in use.
  bool make_room(const std::string& origin, int most_in_all, int most_per_origin);

 private:
  struct Entry {
    std::unique_ptr<Table> table;
    TableKeys keys{};
    Milliseconds due = never;
  };

  void index(int number, const TableKeys& keys);
  void unindex(int number, const TableKeys& keys);
  bool close_idlest(const std::set<int>& numbers);

  std::map<int, Entry> entries_;
  std::map<std::string, int, std::less<>> by_code_;
  std::map<std::string, TokenHolder, std::less<>> by_prefix_;
  std::map<std::string, std::set<int>> by_origin_;
  std::map<MemberId, std::set<int>> by_member_;
  std::set<int> public_;
  std::set<int> invitations_;
  std::set<std::pair<Milliseconds, int>> timers_;
};

}  // namespace slidestop::net

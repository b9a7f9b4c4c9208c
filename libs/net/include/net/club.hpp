#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "net/server_context.hpp"
#include "session/summary.hpp"

namespace slidestop::net {

struct Member {
  MemberId id = no_member;
  std::string token{};
  std::string name{};
  bool is_removed = false;  ///< Kept, so that the token cannot enrol again.
};

/// What a club's file holds.
struct Roster {
  std::string code{};             ///< Lets a person enrol. It changes when a member is removed.
  std::string ssh_pass{};         ///< Lets an ssh guest enrol.
  std::string operator_token{};   ///< Lets the operator remove a member.
  std::vector<Member> members{};  ///< In the order of their ids.
};

std::string roster_text(const Roster& roster);
std::optional<Roster> parse_roster(std::string_view text);

/// A server's members, and the standings that their finished games give.
class Club {
 public:
  /// Without a roster, it founds a new club.
  Club(ServerServices& services, std::optional<Roster> roster, std::vector<session::Summary> games);

  const Roster& roster() const { return roster_; }

  /// These find removed members too. Null if there is none.
  const Member* find(MemberId id) const;
  const Member* with_prefix(std::string_view prefix) const;

  /// This finds no removed member.
  const Member* named(std::string_view name) const;

  /// The name, with a number if a member has it already.
  std::string unused_name(const std::string& name) const;

  /// Null if the club is full, or its file cannot be written.
  const Member* enrol(const std::string& token, const std::string& name);

  /// A member who enrolled with no name gets one. Any other keeps theirs.
  void offer_name(MemberId id, const std::string& name);
  void remove(MemberId id);

  /// Adds a finished game between two members, given in the order of its seats.
  void add_game(Record record, MemberId first, MemberId second);

  /// The best come first. Only members who have finished a rated game are in it.
  const std::vector<Standing>& standings();

  /// Rises whenever the members or the standings change.
  int revision() const { return revision_; }

 private:
  Member& member(MemberId id) { return roster_.members.at(static_cast<std::size_t>(id - 1)); }
  bool store();

  ServerServices& services_;
  Roster roster_;
  std::map<std::string, MemberId, std::less<>> by_prefix_;
  std::vector<session::Summary> games_;  ///< Those that were played without help.
  std::vector<Standing> standings_;
  int revision_ = 1;
  int standings_revision_ = 0;
};

}  // namespace slidestop::net

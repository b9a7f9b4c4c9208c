#include "net/club.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <span>
#include <utility>

#include "base/text.hpp"
#include "net/messages.hpp"
#include "session/career.hpp"

namespace slidestop::net {
namespace {

constexpr std::string_view club_heading = "slide-stop club 1";
constexpr int max_members = 1000;

/// In a club's records each member is a profile, so that the ordinary statistics apply.
constexpr int profile_offset = static_cast<int>(ProfileId::nameless);

std::string new_token(ServerServices& services) {
  return make_token(services.random_bits(), services.random_bits());
}

bool is_default_name(std::string_view name) {
  const std::vector<std::string_view> parts = words(name);
  return parts.front() == default_person_name &&
         (parts.size() == 1 || (parts.size() == 2 && parse_number(parts.back())));
}

}  // namespace

std::string roster_text(const Roster& roster) {
  std::string text = line_of({club_heading});
  text += line_of({"secrets", roster.code, roster.ssh_pass, roster.operator_token});
  for (const Member& member : roster.members) {
    text += line_of({member.is_removed ? "removed" : "member", fmt::to_string(member.id),
                     member.token, member.name});
  }
  return text;
}

std::optional<Roster> parse_roster(std::string_view text) {
  const std::vector<std::string_view> lines = split(trim(text), '\n');
  if (lines.front() != club_heading) return std::nullopt;
  Roster roster;
  for (const std::string_view line : std::span(lines).subspan(1)) {
    Fields fields(line);
    const std::string_view word = fields.word();
    const auto id = static_cast<MemberId>(roster.members.size() + 1);
    if (word == "secrets") {
      roster.code = fields.word();
      roster.ssh_pass = fields.token();
      roster.operator_token = fields.token();
    } else if (word == "member" || word == "removed") {
      Member& member = roster.members.emplace_back(Member{fields.number(id, id)});
      member.token = fields.token();
      member.name = fields.name();
      member.is_removed = word == "removed";
    } else {
      fields.invalidate();
    }
    if (!fields.is_valid()) return std::nullopt;
  }
  if (!is_code(roster.code)) return std::nullopt;
  return roster;
}

Club::Club(ServerServices& services, std::optional<Roster> roster,
           std::vector<session::Summary> games)
    : services_(services),
      roster_(std::move(roster).value_or(Roster{})),
      games_(session::counted_games(std::move(games))) {
  std::erase_if(games_,
                [](const session::Summary& game) { return game.credit != session::Credit::clean; });
  for (const Member& each : roster_.members) by_prefix_.emplace(token_prefix(each.token), each.id);
  if (!roster_.code.empty()) return;
  roster_.code = make_code(services.random_bits(), long_code_length);
  roster_.ssh_pass = new_token(services);
  roster_.operator_token = new_token(services);
  store();
}

bool Club::store() {
  ++revision_;
  return services_.store(club_file_number, roster_text(roster_));
}

const Member* Club::find(MemberId id) const {
  if (id < 1 || id > std::ssize(roster_.members)) return nullptr;
  return &roster_.members[static_cast<std::size_t>(id - 1)];
}

const Member* Club::with_prefix(std::string_view prefix) const {
  const auto found = by_prefix_.find(prefix);
  return found == by_prefix_.end() ? nullptr : find(found->second);
}

const Member* Club::named(std::string_view name) const {
  const auto found = std::ranges::find_if(roster_.members, [name](const Member& each) {
    return !each.is_removed && is_same_name(each.name, name);
  });
  return found == roster_.members.end() ? nullptr : &*found;
}

std::string Club::unused_name(const std::string& name) const {
  std::string unused = name;
  for (int number = 2; named(unused) != nullptr; ++number) unused = numbered_name(name, number);
  return unused;
}

const Member* Club::enrol(const std::string& token, const std::string& name) {
  const auto count = std::ranges::count(roster_.members, false, &Member::is_removed);
  if (count >= max_members || with_prefix(token_prefix(token)) != nullptr) return nullptr;
  const auto id = static_cast<MemberId>(roster_.members.size() + 1);
  const std::string own_name = unused_name(name);
  roster_.members.push_back({id, token, own_name});
  if (!store()) {
    roster_.members.pop_back();
    return nullptr;
  }
  by_prefix_.emplace(token_prefix(token), id);
  services_.log(fmt::format("member {}: enrolled", id));
  return find(id);
}

void Club::offer_name(MemberId id, const std::string& name) {
  if (!is_default_name(member(id).name) || is_default_name(name)) return;
  member(id).name = unused_name(name);
  store();
}

void Club::remove(MemberId id) {
  member(id).is_removed = true;
  roster_.code = make_code(services_.random_bits(), long_code_length);
  store();
  services_.log(fmt::format("member {}: removed", id));
}

void Club::add_game(Record record, MemberId first, MemberId second) {
  if (std::ranges::count(games_, record.id, &session::Summary::id) > 0) return;
  record.seats.front().occupant = LocalPerson{static_cast<ProfileId>(first + profile_offset)};
  record.seats.back().occupant = LocalPerson{static_cast<ProfileId>(second + profile_offset)};
  services_.archive(record);
  if (session::credit_of(record) != session::Credit::clean) return;
  games_.push_back(session::summarise(record, services_.tutor(record.history.game())));
  ++revision_;
}

const std::vector<Standing>& Club::standings() {
  if (std::exchange(standings_revision_, revision_) == revision_) return standings_;
  standings_.clear();
  for (const Game game : all_games) {
    for (const session::Career& career : session::careers_in(games_, {}, services_.tutor(game))) {
      const Member* const who = find(static_cast<int>(career.person.profile()) - profile_offset);
      if (who == nullptr || who->is_removed || career.ratings.empty()) continue;
      const auto rating = static_cast<int>(std::lround(career.rating.value));
      standings_.push_back(
          {game, who->name, rating, career.tally.won, career.tally.drawn, career.tally.lost});
    }
  }
  std::ranges::stable_sort(standings_, std::greater(), &Standing::rating);
  return standings_;
}

}  // namespace slidestop::net

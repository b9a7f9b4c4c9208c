// A table's file is a series of versions of the table, each followed by the actions taken since.
// Only the last whole version counts. Appending needs no fsync to keep the earlier ones safe.

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "net/invitation.hpp"
#include "table.hpp"

namespace slidestop::net {
namespace {

constexpr std::string_view first_table_heading = "slide-stop table 1";
constexpr std::string_view table_heading = "slide-stop table 2";
constexpr std::string_view version_end = "stored";

/// A file that would grow past this is replaced.
constexpr std::size_t max_table_bytes = std::size_t{256} << 10;

/// A field cannot be empty, as the address of loopback is.
std::string_view or_dash(std::string_view text) { return text.empty() ? "-" : text; }
std::string read_or_dash(Fields& fields) {
  const std::string_view word = fields.word();
  return std::string(word == "-" ? "" : word);
}

/// The lines after the heading of the last whole version. Empty if there is none.
std::span<const std::string_view> last_version(std::span<const std::string_view> lines) {
  if (!lines.empty() && lines.front() == first_table_heading) return lines.subspan(1);
  const auto end = std::find(lines.rbegin(), lines.rend(), version_end);
  const auto heading = std::find(end, lines.rend(), table_heading);
  if (heading == lines.rend()) return {};
  return {heading.base(), std::find(end.base(), lines.end(), table_heading)};
}

}  // namespace

void Table::store() {
  std::string text = line_of({table_heading});
  text += fmt::format("owner {} {} {} {} {} {}\n", or_dash(owner_), code_, animal_, owner_member_,
                      challenged_, or_dash(origin_));
  for (int player = 0; player < players(); ++player) {
    const SeatClaim& claim = claim_of(player);
    if (claim.token.empty() && !claim.has_stand_in) continue;
    text += fmt::format("holder {} {} {} {} {:d} {:d} {:d}\n", player, or_dash(claim.token),
                        claim.member, or_dash(claim.address), claim.has_stand_in,
                        claim.has_seen_end, claim.is_muted);
  }
  for (const std::string& who : barred_) text += line_of({"barred", or_dash(who)});
  text += snapshot_lines(snapshot_for({}));
  text += fmt::format("at {}\n{}\n", acted_on_, version_end);
  if (!append(text)) stored_bytes_ = context_.services.store(number_, text) ? text.size() : 0;
}

/// After a failed write, appending would leave a gap in the game, so the file is replaced.
bool Table::append(const std::string& lines) {
  const bool fits = stored_bytes_ > 0 && stored_bytes_ + lines.size() <= max_table_bytes;
  stored_bytes_ =
      fits && context_.services.append(number_, lines) ? stored_bytes_ + lines.size() : 0;
  return stored_bytes_ > 0;
}

void Table::store_last_action() {
  const int index = record().history.size() - 1;
  const std::vector<int>& stand_ins = record().stand_in_actions;
  std::string lines =
      !stand_ins.empty() && stand_ins.back() == index ? fmt::format("stand-in {}\n", index) : "";
  lines += fmt::format("at {}\ndid {}\n", acted_on_, to_string(record().history.actions().back()));
  if (!append(lines)) store();
}

/// False if the line is not about the table's owner, holders or dates.
bool Table::read_file_line(std::string_view word, Fields& fields, bool is_first_version) {
  const auto read_token = [&] {
    std::string token = read_or_dash(fields);
    if (!token.empty() && !is_token(token)) fields.invalidate();
    return token;
  };
  if (word == "owner") {
    owner_ = read_token();
    code_ = fields.word();
    if (is_first_version) return true;
    animal_ = fields.animal();
    owner_member_ = fields.number();
    challenged_ = fields.number();
    origin_ = read_or_dash(fields);
  } else if (word == "holder") {
    SeatClaim& claim = claim_of(fields.seat());
    claim.token = read_token();
    if (is_first_version) return true;
    claim.member = fields.number();
    claim.address = read_or_dash(fields);
    for (bool* const flag : {&claim.has_stand_in, &claim.has_seen_end, &claim.is_muted})
      *flag = fields.flag();
  } else if (word == "barred") {
    barred_.insert(read_or_dash(fields));
  } else if (word == "at") {
    acted_on_ = fields.date();
  } else {
    return word == version_end;
  }
  return true;
}

/// In version 1, a stand-in took the seat itself, and the holder's line kept the person's name.
void Table::upgrade_stand_ins(Record& record, std::span<const std::string_view> lines) {
  for (const std::string_view line : lines) {
    Fields fields(line);
    if (fields.word() != "holder") continue;
    const auto player = static_cast<std::size_t>(fields.seat());
    fields.word();
    const std::string name = fields.name();
    if (!fields.is_valid() || player >= record.seats.size() || record.seats[player].is_person())
      continue;
    record.seats[player] = {name, RemotePerson{}, record.seats[player].color};
    record.practice = claims_.at(player).has_stand_in = true;
  }
}

std::unique_ptr<Table> Table::restore(ServerContext& context, int number, std::string_view text) {
  std::vector<std::string_view> all_lines = split(text, '\n');
  all_lines.pop_back();  // Drop a line left unfinished by a power cut: it may read as another move.
  const std::span<const std::string_view> lines = last_version(all_lines);
  const bool is_first_version = text.starts_with(first_table_heading);
  auto table = std::make_unique<Table>(context, number);
  table->acted_on_ = context.services.date();
  SnapshotReader reader;
  for (const std::string_view line : lines) {
    Fields fields(line);
    const std::string_view word = fields.word();
    const bool is_known =
        table->read_file_line(word, fields, is_first_version) || reader.read(word, fields);
    if (!is_known || !fields.is_valid()) return nullptr;
  }
  std::optional<TableSnapshot> snapshot = reader.take();
  if (!snapshot || !is_code(table->code_)) return nullptr;
  if (is_first_version) table->upgrade_stand_ins(snapshot->record, lines);
  const bool ends_cleanly = text.ends_with('\n') && &lines.back() == &all_lines.back() &&
                            (lines.back() == version_end || lines.back().starts_with("did "));
  table->stored_bytes_ = ends_cleanly && !is_first_version ? text.size() : 0;
  table->resume(*std::move(snapshot));
  return table;
}

void Table::resume(TableSnapshot snapshot) {
  const std::vector<Seat>& seats = snapshot.record.seats;
  for (std::size_t player = 0; player < claims_.size(); ++player) {
    if (player >= seats.size() || !seats[player].is_person() || snapshot.vacant[player])
      claims_.at(player) = {};
  }
  rules_ = snapshot.rules;
  vacant_ = snapshot.vacant;
  if (!has_begun() && !is_in_club()) left_on_ = context_.services.date();
  create_session(std::move(snapshot.record));
  if (stored_bytes_ == 0) store();
  // A kill may have come before either of these.
  report_result();
  expel_removed_members();
  drain_session();
}

}  // namespace slidestop::net

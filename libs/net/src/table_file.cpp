// A table's file: its secrets, and then the lines that a watcher would be sent.

#include <fmt/format.h>

#include "base/text.hpp"
#include "net/invitation.hpp"
#include "table.hpp"

namespace slidestop::net {
namespace {

constexpr std::string_view table_heading = "slide-stop table 1";

}  // namespace

void Table::store() {
  std::string text = line_of({table_heading}) + line_of({"owner", owner_, code_});
  for (int player = 0; player < players(); ++player) {
    const SeatClaim& claim = claims_.at(player);
    if (claim.token.empty()) continue;
    text += line_of({"holder", fmt::to_string(player), claim.token, claim.name});
  }
  is_stored_ = context_.services.store(number_, text + snapshot_lines(snapshot_for({})));
}

/// After a failed write, appending would leave a gap in the game, so the file is rewritten.
void Table::store_last_action() {
  const std::string line = line_of({"did", to_string(record().history.actions().back())});
  if (!is_stored_ || !context_.services.append(number_, line)) store();
}

std::unique_ptr<Table> Table::restore(ServerContext& context, int number, std::string_view text) {
  std::vector<std::string_view> lines = split(text, '\n');
  lines.pop_back();  // Drop a line left unfinished by a power cut: it may read as another move.
  if (lines.empty() || lines.front() != table_heading) return nullptr;
  auto table = std::make_unique<Table>(context, number);
  SnapshotReader reader;
  for (const std::string_view line : std::span(lines).subspan(1)) {
    Fields fields(line);
    const std::string_view word = fields.word();
    if (word == "owner") {
      table->owner_ = fields.token();
      table->code_ = fields.word();
    } else if (word == "holder") {
      SeatClaim& claim = table->claims_.at(fields.seat());
      claim.token = fields.token();
      claim.name = names_text(fields.names());
      if (!parse_name(claim.name)) return nullptr;
    } else if (!reader.read(word, fields)) {
      return nullptr;
    }
    if (!fields.is_valid()) return nullptr;
  }
  std::optional<TableSnapshot> snapshot = reader.take();
  if (!snapshot || !is_code(table->code_)) return nullptr;
  for (std::size_t player = snapshot->record.seats.size(); player < max_seats; ++player) {
    table->claims_.at(player) = {};
  }
  table->rules_ = snapshot->rules;
  table->vacant_ = snapshot->vacant;
  table->create_session(std::move(snapshot->record));
  table->log("is back");
  table->store();
  table->drain_session();
  return table;
}

}  // namespace slidestop::net

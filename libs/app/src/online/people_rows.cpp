#include "online/people_rows.hpp"

#include "app/menus/navigation.hpp"

namespace slidestop::app {
namespace {

void offer_removal(Row& row, const AppTask& remove) {
  row.help = phrase("Choose this row to remove them from the table.");
  row.choose = [name = row.value, remove](App& app) {
    ask_yes_or_no(app, phrase("Remove {name} from the table?", {{"name", name}}),
                  phrase("They cannot come back, and the table gets a new code."),
                  phrase("No, let them stay"), phrase("Yes, remove them"), remove);
  };
}

}  // namespace

Row player_row(const App& app, net::Client& client, const net::TableSnapshot& table, int player) {
  const auto index = static_cast<std::size_t>(player);
  const Seat& seat = table.record.seats.at(index);
  Row row{phrase("Player {number}", {{"number", player + 1}})};
  row.look.color = seat.color;
  row.value = table.vacant[index] ? phrase("a free seat") : shown_name(seat);
  if (table.vacant[index]) {
    if (client.join_request().is_watcher()) return row;
    row.help = phrase("Choose this seat to put a computer in it.");
    row.choose = [&client, player](App&) { client.seat_computer(player); };
    return row;
  }
  row.look.portrait = portrait_of(app, seat);
  const bool may_remove =
      client.info().is_owner && !(client.info().is_in_club && table.has_begun());
  if (may_remove && seat.kind() == SeatKind::remote)
    offer_removal(row, [&client, player](App&) { client.remove_player(player); });
  return row;
}

std::vector<Row> watcher_rows(net::Client& client) {
  std::vector<Row> rows;
  for (const net::Watcher& watcher : client.watchers()) {
    Row& row = rows.emplace_back(Row{phrase("Watching")});
    row.value = shown_name(Seat{watcher.name});
    if (client.info().is_owner)
      offer_removal(row, [&client, peer = watcher.peer](App&) { client.remove_watcher(peer); });
  }
  return rows;
}

}  // namespace slidestop::app

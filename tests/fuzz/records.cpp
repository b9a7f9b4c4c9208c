#include "fuzz.hpp"
#include "rules/record_text.hpp"
#include "session/summary.hpp"

namespace slidestop::fuzz {

void try_input(Game game, std::string_view text) {
  Annotations annotations;
  const auto loaded = parse_record(game, text, "file", &annotations);
  if (!loaded) return require_safe(loaded.error().message);
  if (loaded->problem) require_safe(loaded->problem->message);
  for (const Error& warning : loaded->warnings) require_safe(warning.message);
  const Record& record = loaded->value;
  require(std::ssize(record.seats) == player_count(record.history.start()), "everyone has a seat");
  for (const Seat& seat : record.seats) require_safe(seat.name);
  if (record.is_finished()) require_safe(session::outcome_of(record).english());

  const auto again = parse_record(game, record_text(record, annotations), "file");
  require(again && !again->problem && again->value == record, "a record reads back");
}

}  // namespace slidestop::fuzz

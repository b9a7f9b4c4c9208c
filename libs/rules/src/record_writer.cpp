#include <fmt/ranges.h>

#include "base/date.hpp"
#include "base/unicode.hpp"
#include "rules/record_text.hpp"
#include "rules/seat_text.hpp"
#include "rules/start.hpp"

namespace slidestop {
namespace {

/// A line holds a turn of a game with dice, or else ten moves.
bool ends_line(const History& history, int actions) {
  if (actions == history.size()) return true;
  return has_dice(history.game()) ? is_between_turns(history.positions()[actions])
                                  : actions % 10 == 0;
}

std::string setup_text(const Record& record, const Annotations& annotations) {
  std::string text;
  auto comments = annotations.beside;
  const auto add = [&](const std::string& key, std::string_view value, int number = 0) {
    const auto comment = comments.extract(number == 0 ? key : fmt::format("{} {}", key, number));
    text += fmt::format("{}: {}{}\n", key, value, comment ? ' ' + comment.mapped() : "");
  };
  add("game", name_of(record.history.game()));
  if (record.id != 0) add("id", fmt::to_string(record.id));
  if (record.started != 0) add("date", date_text(record.started));
  if (record.ended != 0) add("ended", date_text(record.ended));
  if (annotations.order != 0) add("order", fmt::to_string(annotations.order));
  int player = 0;
  for (const Seat& seat : record.seats) add("player", seat_text(seat), ++player);
  if (const std::string tags = profile_tags(record.seats); !tags.empty()) add("profiles", tags);
  add("position", start_text(record.history.start()));
  add("seed", fmt::to_string(record.seed));
  if (!record.daily.empty()) add("daily", escaped(record.daily));
  if (record.practice) add("practice", "yes");
  if (record.typed_dice) add("typed dice", "yes");
  if (record.helped) add("helped", "yes");
  if (record.imported) add("imported", "yes");
  if (!record.tips.empty()) add("tips", fmt::format("{}", fmt::join(record.tips, " ")));
  if (!record.stand_in_actions.empty())
    add("stand-in", fmt::format("{}", fmt::join(record.stand_in_actions, " ")));
  if (record.conceder) add("resigned", fmt::to_string(*record.conceder + 1));
  for (const auto& [who, cause] : record.forfeits) {
    add("forfeit", fmt::format("{}, {}", who + 1, escaped(printable(cause))));
  }
  for (const auto& [key, comment] : comments) text += comment + '\n';
  for (const std::string& line : annotations.in_setup) text += line + '\n';
  return text;
}

/// A comment on an undone move is kept, after the last remaining move.
std::string actions_text(const History& history, const Annotations& annotations) {
  std::string text = "actions:\n";
  auto comment = annotations.among_actions.begin();
  const auto end_line = [&] {
    if (text.back() == ' ') text.back() = '\n';
  };
  for (int actions = 0; actions <= history.size(); ++actions) {
    if (actions > 0) text += to_string(history.actions()[actions - 1]) + ' ';
    for (; comment != annotations.among_actions.end(); ++comment) {
      if (comment->actions > actions && actions < history.size()) break;
      if (comment->own_line || comment->actions > actions) end_line();
      text += comment->text + '\n';
    }
    if (ends_line(history, actions)) end_line();
  }
  return text;
}

}  // namespace

std::string record_text(const Record& record, const Annotations& annotations) {
  std::string text;
  for (const std::string& line : annotations.before_heading) text += line + '\n';
  text += fmt::format("{}\n{}", record_format.heading(), setup_text(record, annotations));
  text += actions_text(record.history, annotations);
  if (record.drawn) text += "draw\n";
  if (record.conceded) text += resignation(record.history.game()) ? "concede\n" : "resign\n";
  text += "end\n";
  for (const std::string& line : annotations.after_end) text += line + '\n';
  return text;
}

}  // namespace slidestop

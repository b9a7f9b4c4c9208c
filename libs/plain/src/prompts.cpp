#include "plain/prompts.hpp"

namespace slidestop::plain {

Result<Action> typed_roll(const Position& position, std::string_view typed) {
  if (typed != "bust") return parse_roll(typed);
  if (const auto bust = busting_roll(position)) return *bust;
  return failure(ErrorKind::illegal_action, phrase("no roll can bust here"));
}

}  // namespace slidestop::plain

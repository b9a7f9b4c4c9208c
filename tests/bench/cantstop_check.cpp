// The checks of Can't Stop's engine that take too long for the tests.

#include "cantstop_check.hpp"

#include <fmt/format.h>

#include <string_view>

namespace slidestop::cantstop {
namespace {

constexpr std::string_view usage = R"(usage: cantstop-check causes [DECISIONS [SHOWN [SEED]]]
       cantstop-check coach [GAMES [PLAYERS]]
       cantstop-check exact
       cantstop-check reasons [TIPS]
       cantstop-check reviews [GAMES [PLAYERS]]
       cantstop-check rivals [GAMES]
       cantstop-check skill GAMES PLAYER [OPPONENT [POSITION]]
       cantstop-check strength GAMES PLAYER [OPPONENT [POSITION]]
       cantstop-check styles [GAMES]
PLAYER takes each seat in turn and OPPONENT the others; with no opponent it plays solo.
skill: "master", or "coach", who never leans; "master=FILE" and "coach=FILE" use other weights.
  Also "medium", "hard", a rival below "owl", or "formula", in a game for two to three columns.
strength: any level or rival; "child", who takes the play with the most steps and stops after
  four rolls; or "short-card", the card's version for children.
)";

Verdict run_check(std::span<char*> words) {
  const std::string_view name = words.empty() ? "" : words[0];
  if (name == "causes") return check_causes(words.subspan(1));
  if (name == "coach") return check_coach(words.subspan(1));
  if (name == "exact") return check_exact(words.subspan(1));
  if (name == "reasons") return check_reasons(words.subspan(1));
  if (name == "reviews") return check_reviews(words.subspan(1));
  if (name == "rivals") return check_rivals(words.subspan(1));
  if (name == "skill") return check_skill(words.subspan(1));
  if (name == "strength") return check_strength(words.subspan(1));
  if (name == "styles") return check_styles(words.subspan(1));
  return Verdict::wrong_usage;
}

}  // namespace
}  // namespace slidestop::cantstop

int main(int argc, char** argv) {
  using namespace slidestop::cantstop;
  const Verdict verdict = run_check(std::span(argv, argc).subspan(1));
  if (verdict == Verdict::wrong_usage) fmt::print(stderr, "{}", usage);
  return static_cast<int>(verdict);
}

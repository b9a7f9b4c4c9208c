// The checks of Can't Stop's engine that take too long for the tests.

#include "cantstop_check.hpp"

#include <string_view>

namespace slidestop::cantstop {
namespace {

constexpr std::string_view usage = R"(usage: cantstop-check coach [GAMES [PLAYERS]]
       cantstop-check exact
       cantstop-check skill GAMES PLAYER [RIVAL [POSITION]]
       cantstop-check strength GAMES LEVEL [RIVAL [POSITION]]
The first named takes each seat in turn and RIVAL the others; with no rival it plays solo.
skill: "master", or "coach", who plays as among equals; "master=FILE" and "coach=FILE" use other
  weights. RIVAL may also be "medium" or "hard".
strength: any level, or "child", who takes the play with the most steps and stops after four rolls.
)";

Verdict run_check(std::span<char*> words) {
  const std::string_view name = words.empty() ? "" : words[0];
  if (name == "coach") return check_coach(words.subspan(1));
  if (name == "exact") return check_exact(words.subspan(1));
  if (name == "skill") return check_skill(words.subspan(1));
  if (name == "strength") return check_strength(words.subspan(1));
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

#include "plain/prompt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "plain/boards.hpp"
#include "plain/coach.hpp"
#include "rules/manual.hpp"
#include "rules/text.hpp"

namespace slidestop::console {
namespace {

void show_help(Session& session);

void show_rules(Session& session) {
  std::string text;
  for (const std::string_view line : split(rules_text(session.game()), '\n')) {
    // A screen reader would say "number sign" before each heading.
    text +=
        line.starts_with("# ") ? fmt::format("\n{}:", line.substr(2)) : fmt::format("\n{}", line);
  }
  session.dialogue().say(text);
}

void describe_board(Session& session) {
  session.dialogue().say(std::visit(
      [&](const auto& state) { return board_words(state, session.names()); }, session.position()));
}

void ask_to_quit(Session& session) {
  if (session.dialogue().confirm("Do you want to quit?")) session.dialogue().end();
}

struct Key {
  std::string_view letter;
  std::string_view word;
  std::string_view summary;
  void (*act)(Session&);
  bool may_move = false;  ///< The position may be another afterwards.
  bool in_slide5 = true;

  bool works_in(Game game) const { return in_slide5 || game != Game::slide5; }
};

constexpr std::array keys{
    Key{"r", "rules", "read the rules", show_rules},
    Key{"b", "board", "hear the board in words", describe_board},
    Key{"t", "tip", "get a tip; twice, to see how good each choice is", give_tip},
    Key{"u", "undo", "take back your last choice", [](Session& game) { game.undo(); }, true},
    Key{"", "redo", "put back what you took back", [](Session& game) { game.redo(); }, true},
    Key{"c", "coach", "turn the coach on or off; it warns you of big mistakes",
        [](Session& game) { game.toggle(&storage::Settings::coach, "the coach"); }},
    Key{"o", "odds", "show or hide the chance of a bust",
        [](Session& game) { game.toggle(&storage::Settings::odds, "the odds"); }, false, false},
    Key{"h", "help", "see this list", show_help},
    Key{"q", "quit", "save the game and leave", ask_to_quit}};

void show_help(Session& session) {
  std::string text = "Type one of these, and then press Enter.\n";
  text += session.game() == Game::slide5
              ? "  A number from 1 to 10: put a chip in that slot."
              : "  Nothing, or roll: roll the dice.\n"
                "  A number from the list: choose how to pair the dice.\n"
                "  S or stop: keep what you have climbed, and end your turn.\n"
                "  X or resign: give up the game.";
  for (const Key& key : keys) {
    if (!key.works_in(session.game())) continue;
    text += fmt::format("\n  {}{}{}: {}.", capitalised(key.letter),
                        key.letter.empty() ? "" : " or ", key.word, key.summary);
  }
  session.dialogue().say(text);
}

const Key* find_key(Game game, std::string_view typed) {
  if (typed == "?") typed = "help";
  if (typed == "\x12") typed = "redo";  // Ctrl-R, where no terminal takes it for itself.
  const auto* const key = std::ranges::find_if(keys, [&](const Key& candidate) {
    return candidate.works_in(game) && (typed == candidate.letter || typed == candidate.word);
  });
  return typed.empty() || key == keys.end() ? nullptr : key;
}

}  // namespace

std::optional<std::string> prompt(Session& session, std::string_view question) {
  while (const auto answer = session.dialogue().ask(question)) {
    const std::string typed = lower_case(*answer);
    const Key* const key = find_key(session.game(), typed);
    if (key == nullptr) return typed;
    key->act(session);
    if (key->may_move) break;
  }
  return std::nullopt;
}

void explain(Session& session, const Result<>& outcome) {
  if (!outcome) session.dialogue().say(capitalised(outcome.error().message) + '.');
}

}  // namespace slidestop::console

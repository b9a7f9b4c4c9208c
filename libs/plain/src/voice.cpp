#include "voice.hpp"

#include <utility>

#include "rules/unicode.hpp"
#include "words/lines.hpp"

namespace slidestop::plain {

Voice::Voice(menus::App& app, std::vector<const Prompts*> prompts, bool is_on_terminal)
    : app_(app), prompts_(std::move(prompts)), is_on_terminal_(is_on_terminal) {}

const Prompts& Voice::prompts(Game game) const {
  return *prompts_.at(static_cast<std::size_t>(game));
}

void Voice::add_line(const Phrase& text, int indent) {
  if (text.empty()) return;
  constexpr int columns = 79;
  const std::string line = app_.say(text);
  // A screen reader pauses at the end of every line, and a script looks for whole sentences.
  const bool wraps = is_on_terminal_ && draws() && indent + display_width(line) > columns;
  for (const std::string& part :
       wraps ? wording::wrap(line, columns - indent) : std::vector{line}) {
    text_.append(indent, ' ').append(part) += '\n';
  }
}

void Voice::say(const Lines& lines) {
  for (const Phrase& line : lines) say(line);
}

void Voice::print(const std::vector<std::string>& lines) {
  for (const std::string& line : lines) text_ += printable(line) + '\n';
}

void Voice::leave_gap() {
  if (draws() && !text_.ends_with("\n\n")) text_ += '\n';
}

void Voice::draw(const Position& position, const std::vector<Seat>& seats) {
  if (!draws()) return;
  const Prompts& game = prompts(game_of(position));
  leave_gap();
  print(game.picture(position, seats, app_.language()));
  say(game.standing(position, cast_of(seats)));
}

void Voice::describe(const Position& position, const std::vector<Seat>& seats) {
  const Prompts& game = prompts(game_of(position));
  say(game.describe(position, cast_of(seats)));
  say(game.standing(position, cast_of(seats)));
}

void Voice::show(const Position& position, const std::vector<Seat>& seats) {
  draws() ? draw(position, seats) : describe(position, seats);
}

void Voice::say_progress(double progress, int& told) {
  const int fifths = static_cast<int>(5 * progress);
  if (fifths <= told || fifths >= 5) return;
  told = fifths;
  say(phrase("{share} done.", {{"share", percentage(fifths / 5.0)}}));
}

void Voice::ask(const Phrase& question, bool waits_on_line) {
  say(question);
  if (waits_on_line && !text_.empty()) text_.back() = ' ';
}

std::string Voice::take() { return std::exchange(text_, {}); }

}  // namespace slidestop::plain

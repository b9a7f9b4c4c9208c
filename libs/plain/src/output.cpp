#include "output.hpp"

#include <utility>

#include "base/unicode.hpp"
#include "i18n/text_layout.hpp"

namespace slidestop::plain {

void Output::add_line(const Phrase& text, int indent) {
  if (text.empty()) return;
  constexpr int columns = 79;
  const std::string line = app_.say(text);
  // A screen reader pauses at the end of every line, and a script looks for whole sentences.
  const bool wraps =
      options_.output_is_terminal && has_pictures() && indent + display_width(line) > columns;
  for (const std::string& part : wraps ? i18n::wrap(line, columns - indent) : std::vector{line}) {
    text_.append(indent, ' ').append(part) += '\n';
  }
}

void Output::say(const Lines& lines) {
  for (const Phrase& line : lines) say(line);
}

void Output::print(const std::vector<std::string>& lines) {
  for (const std::string& line : lines) text_ += printable(line) + '\n';
}

void Output::blank_line() {
  if (has_pictures() && !text_.ends_with("\n\n")) text_ += '\n';
}

void Output::draw(const Position& position, const std::vector<Seat>& seats) {
  if (!has_pictures()) return;
  const GamePrompts& game = prompts(game_of(position));
  blank_line();
  print(game.picture(position, seats, app_.preferences().language()));
  say(game.status_line(position, player_names(seats)));
}

void Output::describe(const Position& position, const std::vector<Seat>& seats) {
  const GamePrompts& game = prompts(game_of(position));
  say(game.describe(position, player_names(seats)));
  say(game.status_line(position, player_names(seats)));
}

void Output::show(const Position& position, const std::vector<Seat>& seats) {
  has_pictures() ? draw(position, seats) : describe(position, seats);
}

void Output::say_progress(double progress, int& printed_percent) {
  constexpr int quiet_seconds = 2;
  const int percent = static_cast<int>(100 * progress);
  if (percent <= printed_percent || percent >= 100 || !is_empty()) return;
  if (app_.services().now() - last_output_at_ < quiet_seconds) return;
  printed_percent = percent;
  say(phrase("{share} done.", {{"share", percentage(percent / 100.0)}}));
}

void Output::ask(const Phrase& question, bool stays_on_line) {
  say(question);
  if (stays_on_line && !text_.empty()) text_.back() = ' ';
}

std::string Output::take() {
  if (!is_empty()) last_output_at_ = app_.services().now();
  return std::exchange(text_, {});
}

}  // namespace slidestop::plain

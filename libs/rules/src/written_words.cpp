#include "written_words.hpp"

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace slidestop {
namespace {

constexpr std::array<std::string_view, 8> action_keywords{"roll",    "stop", "bust", "resign",
                                                          "concede", "draw", "end",  "then"};

/// Replaces the list marks of Chinese, and the backticks that fence a record in a web page.
std::string with_plain_marks(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const bool is_wide = text.starts_with("、") || text.starts_with("。");
    if (is_wide) {
      plain += text.starts_with("、") ? ',' : '.';
    } else {
      plain += text.front() == '`' ? ' ' : text.front();
    }
    text.remove_prefix(is_wide ? std::string_view("、").size() : 1);
  }
  return plain;
}

/// A move's number may touch the move, as in "1.7".
void add_marked_words(std::string_view text, int line, std::vector<WrittenWord>& found) {
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find_first_of(".)"));
    const char mark = word.size() < text.size() ? text[word.size()] : '\0';
    const bool is_stray = mark == ')' ? !parse_number(word) : word.empty() && found.empty();
    if (is_stray) return found.push_back({std::string(text), line});
    text.remove_prefix(std::min(text.size(), word.size() + 1));
    if (word == "then") continue;
    if (!word.empty()) {
      found.push_back({std::string(word), line,
                       word == "end" ? WrittenWord::Role::end : WrittenWord::Role::action});
    }
    found.back().mark = mark;
    found.back().touches_next = !text.empty();
  }
}

/// Three small numbers between commas are taken for markers, unless they lead on to a play.
bool begins_with_markers(std::string_view text) {
  const std::string_view numbers = text.substr(0, text.find_first_not_of("0123456789, "));
  const auto is_small = [](std::string_view number) { return trim(number).size() <= 2; };
  const auto pieces = split(numbers.substr(0, 64), ',');
  return pieces.size() >= 3 && std::all_of(pieces.begin(), pieces.begin() + 2, is_small) &&
         !text.substr(numbers.size()).starts_with('+');
}

std::string_view leading_letters(std::string_view text) {
  return text.substr(0, text.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
}

}  // namespace

std::vector<WrittenWord> written_words(std::string_view text, int line) {
  const std::string plain = with_plain_marks(text);
  std::vector<WrittenWord> found;
  for (std::string_view part : split(plain, ';')) {
    part = trim(part);
    if (trim(part.substr(leading_letters(part).size())).starts_with('=')) {
      const std::string_view status = part.substr(0, position_size(part));
      found.push_back({std::string(status), line, WrittenWord::Role::status});
      part.remove_prefix(status.size());
    }
    for (const std::string& word : action_words(part)) add_marked_words(word, line, found);
  }
  return found;
}

std::size_t position_size(std::string_view text) {
  text = text.substr(0, text.find(';'));
  for (const std::string_view word : words(text)) {
    if (word == "then") return word.data() - text.data();
  }
  return text.size();
}

bool begins_with_position(Game game, std::string_view text) {
  text = trim(text);
  if (leading_letters(text) == "start") return true;
  switch (game) {
    case Game::slide5:
      return text.substr(std::min(text.find_first_not_of("xo. "), text.size())).starts_with('/');
    case Game::cantstop: break;
  }
  return begins_with_markers(text);
}

bool begins_with_action(Game game, std::string_view text) {
  text = trim(text);
  if (text.find_first_of("0123456789") == 0) return !begins_with_position(game, text);
  return index_among(action_keywords, leading_letters(text)).has_value();
}

bool may_be_among_actions(Game game, const WrittenWord& word) {
  return word.role != WrittenWord::Role::action || index_among(action_keywords, word.text) ||
         parse_action(game, word.text) || (word.mark != 0 && parse_number(word.text));
}

}  // namespace slidestop

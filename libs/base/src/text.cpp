#include "base/text.hpp"

#include <fmt/format.h>

#include <array>

#include "base/unicode.hpp"

namespace slidestop {
namespace {

constexpr std::string_view ascii_spaces = " \t\r\n\v\f";
constexpr std::array<std::string_view, 2> unicode_spaces{"\u00a0", "\ufeff"};

/// Room for the pieces of a usual line, so that their vector is allocated once.
constexpr std::size_t usual_pieces = 12;

bool is_visible_ascii(char letter) { return letter > ' ' && letter <= '~'; }

std::size_t leading_space_size(std::string_view text) {
  if (text.empty() || is_visible_ascii(text.front())) return 0;
  if (text.front() == ' ') return 1;
  for (const std::string_view space : unicode_spaces) {
    if (text.starts_with(space)) return space.size();
  }
  return ascii_spaces.find(text.front()) != std::string_view::npos ? 1 : 0;
}

std::size_t trailing_space_size(std::string_view text) {
  if (text.empty() || is_visible_ascii(text.back())) return 0;
  for (const std::string_view space : unicode_spaces) {
    if (text.ends_with(space)) return space.size();
  }
  return ascii_spaces.find(text.back()) != std::string_view::npos ? 1 : 0;
}

}  // namespace

std::string_view trim(std::string_view text) {
  while (const std::size_t size = leading_space_size(text)) text.remove_prefix(size);
  while (const std::size_t size = trailing_space_size(text)) text.remove_suffix(size);
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lowered(text);
  for (char& letter : lowered) {
    letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return lowered;
}

std::string capitalised(std::string_view text) {
  std::string result(text);
  if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') {
    result[0] = static_cast<char>(result[0] - 'a' + 'A');
  }
  return result;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  pieces.reserve(usual_pieces);
  for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    pieces.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  pieces.push_back(text);
  return pieces;
}

std::vector<std::string_view> words(std::string_view text) {
  std::vector<std::string_view> found;
  found.reserve(usual_pieces);
  for (text = trim(text); !text.empty(); text = trim(text)) {
    std::size_t length = 1;
    while (length < text.size() &&
           (is_visible_ascii(text[length]) || leading_space_size(text.substr(length)) == 0)) {
      ++length;
    }
    found.push_back(text.substr(0, length));
    text.remove_prefix(length);
  }
  return found;
}

std::vector<std::string> joined_words(std::string_view text, std::string_view joiners) {
  const auto joins = [&](char letter) { return joiners.find(letter) != std::string_view::npos; };
  std::vector<std::string> found;
  for (const std::string_view word : words(text)) {
    if (found.empty() || !(joins(found.back().back()) || joins(word.front()))) found.emplace_back();
    found.back() += word;
  }
  return found;
}

std::optional<int> index_among(std::span<const std::string_view> names, std::string_view text) {
  const std::string folded = case_folded(text);
  const std::string_view wanted = trim(folded);
  for (int index = 0; index < std::ssize(names); ++index) {
    if (names[index] == wanted) return index;
  }
  return std::nullopt;
}

std::string quote(std::string_view text) {
  constexpr std::size_t max_bytes = 40;
  std::string_view rest = text;
  while (!rest.empty() && text.size() - rest.size() < max_bytes) take_character(rest);
  text.remove_suffix(rest.size());
  return fmt::format("'{}{}", printable(text), rest.empty() ? "'" : "...'");
}

std::string counted(int count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace slidestop

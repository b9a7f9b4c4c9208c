#include "languages/tracer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "i18n/language.hpp"
#include "po_file.hpp"
#include "rules/game.hpp"
#include "support/catalogues.hpp"

namespace slidestop::test {
namespace {

// These marks are from SignWriting. Normalisation never composes or reorders them.
constexpr char32_t first_mark = 0x1da00;
constexpr int mark_count = 55;

bool is_mark(char32_t character) {
  return character >= first_mark && character < first_mark + mark_count;
}

std::string po_line(const std::string& keyword, std::string_view text) {
  std::string line = keyword + " \"";
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') line += '\\';
    line += letter == '\n' ? ' ' : letter;
  }
  return line + "\"\n";
}

}  // namespace

Traces traces_in(std::string_view text) {
  Traces traces;
  while (!text.empty()) {
    const std::string_view grapheme = take_grapheme(text);
    std::string_view rest = grapheme;
    const std::string first = to_utf8(take_character(rest).value_or(U'?'));
    const char32_t high = rest.empty() ? 0 : take_character(rest).value_or(0);
    const char32_t low = rest.empty() ? 0 : take_character(rest).value_or(0);
    const bool is_traced = is_mark(high) && is_mark(low);
    if (is_traced) {
      ++traces.characters[static_cast<int>((high - first_mark) * mark_count + low - first_mark)];
    }
    traces.untraced += is_traced ? "|" : first;
    traces.readable += first;
  }
  return traces;
}

Tracer::Tracer(std::string_view catalogue) {
  std::map<std::string, std::vector<std::string>> translations;
  for (const i18n::PoEntry& entry : i18n::read_po_file(catalogue)) {
    if (entry.is_fuzzy || entry.forms.front().empty()) continue;
    translations[fmt::format("{}\n{}", entry.context, entry.one)] = entry.forms;
  }
  const auto header = translations.find("\n");
  po_text_ = po_line("msgid", "") +
             po_line("msgstr", header == translations.end() ? "plural=n!=1" : header->second[0]);
  for (const i18n::PoEntry& entry : i18n::read_po_file(catalogue_template())) {
    if (entry.one.empty()) continue;
    std::vector<std::string> forms = translations[fmt::format("{}\n{}", entry.context, entry.one)];
    if (forms.empty()) forms = {entry.one};
    if (forms[0] == entry.one && !entry.many.empty()) forms.resize(3, entry.many);
    po_text_ +=
        fmt::format("\n{}{}", po_line("msgctxt", entry.context), po_line("msgid", entry.one));
    for (const std::string& form : forms) po_text_ += po_line("msgstr", traced(entry.one, form));
  }
  REQUIRE(std::ssize(forms_) <= mark_count * mark_count);
}

std::string Tracer::traced(const std::string& english, std::string_view text) {
  const auto number = static_cast<char32_t>(forms_.size());
  const std::string marks =
      to_utf8(first_mark + number / mark_count) + to_utf8(first_mark + number % mark_count);
  Form& form = forms_.emplace_back(Form{english, std::string(text)});
  std::string marked;
  for (bool is_in_blank = false; !text.empty();) {
    const char32_t character = take_character(text).value_or(U'?');
    marked += to_utf8(character);
    is_in_blank = is_in_blank || character == U'{';
    if (!is_in_blank && base_character(character) != U' ') {
      marked += marks;
      ++form.characters;
    }
    is_in_blank = is_in_blank && character != U'}';
  }
  return marked;
}

namespace {

std::string letters_of(std::string_view text) {
  std::string letters;
  for (const char letter : text) {
    const bool is_letter = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
    letters += is_letter ? letter : ' ';
  }
  return letters;
}

bool names_a_game(std::string_view word) {
  return std::ranges::any_of(all_games, [word](Game game) {
    const std::string names = letters_of(fmt::format("{} {}", title_of(game), name_of(game)));
    return std::ranges::count(words(names), word) > 0;
  });
}

}  // namespace

std::vector<std::string> words_that_bypass(std::string_view untraced) {
  static const std::set<std::string, std::less<>> allowed{
      // The walk's players, and the solved table's file.
      "Ada", "Ben", "Cy", "Di", "Eve", "eve", "table",
      // The notation, and a flag.
      "join", "legal", "turn", "towers", "dice", "goal", "variant", "resigned"};
  const std::string letters = letters_of(untraced);
  std::vector<std::string> found;
  for (const std::string_view word : words(letters)) {
    // Chips, and the marks of players whose pieces are side by side.
    const bool is_board = word.find_first_not_of("xoXOABDURY") == std::string_view::npos;
    const bool names_a_language = std::ranges::any_of(i18n::languages(), [&](const auto& own) {
      return own.name.find(word) != std::string_view::npos;
    });
    const bool is_code =
        word.size() >= 6 && word.find_first_of("AEIOUYaeiouy") == std::string_view::npos;
    if (word.size() > 1 && !is_board && !is_code && !names_a_language && !allowed.contains(word) &&
        !names_a_game(word)) {
      found.emplace_back(word);
    }
  }
  return found;
}

}  // namespace slidestop::test

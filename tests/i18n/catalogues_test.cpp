// Tests of the real catalogues. `assets/scripts/translations check` checks that they are complete.

#include "support/catalogues.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "base/unicode.hpp"
#include "i18n/language.hpp"
#include "po_file.hpp"

namespace slidestop::i18n {
namespace {

/// An unclosed brace counts as a placeholder, so that it shows up as a difference.
std::set<std::string> placeholders_in(std::string_view text) {
  std::set<std::string> placeholders;
  for (std::size_t open = text.find_first_of("{}"); open != std::string_view::npos;
       open = text.find_first_of("{}")) {
    const std::size_t close = std::min(text.find('}', open), text.size() - 1);
    placeholders.emplace(text.substr(open, close - open + 1));
    text.remove_prefix(close + 1);
  }
  return placeholders;
}

/// The runs of Latin letters, with the colon of `cpu:`.
std::set<std::string> latin_words_in(std::string_view text) {
  std::string kept;
  for (const char letter : text) {
    const bool belongs = (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
                         (letter == ':' && kept.ends_with("cpu"));
    kept += belongs ? letter : ' ';
  }
  const auto all = words(kept);
  return {all.begin(), all.end()};
}

/// What the player must press or type is the same in every language.
bool is_to_be_typed(const std::string& word, std::string_view english) {
  const bool is_key = word.size() == 1 && word[0] > 'A' && word[0] <= 'Z' && word != "I";
  const auto follows = [&](const char* start) {
    return english.find(start + word) != std::string_view::npos;
  };
  return is_key || word.starts_with("cpu:") || (word.size() > 1 && follows("--")) ||
         ((word == "menu" || word == "fg") && (follows("type ") || follows("Type ")));
}

/// Calls `check` with each entry that is translated, and each of its forms.
void for_each_form(const auto& check) {
  for (const auto& catalogue : test::catalogues()) {
    for (const PoEntry& entry : read_po_file(catalogue.second)) {
      for (const std::string& form : entry.forms) {
        INFO(catalogue.first, ": ", entry.one, " -> ", form);
        if (!entry.one.empty() && !entry.is_fuzzy && !form.empty()) check(entry, form);
      }
    }
  }
}

}  // namespace

TEST_CASE("every translation has the blanks of its English, and can be printed") {
  for_each_form([](const PoEntry& entry, const std::string& form) {
    std::set<std::string> wanted = placeholders_in(entry.one + entry.many);
    std::set<std::string> found = placeholders_in(form);
    // A form may leave its number unsaid, as "a step" does.
    if (!entry.many.empty()) wanted.insert(*found.insert("{count}").first);
    CHECK(found == wanted);
    CHECK(printable(form) == form);
  });
}

TEST_CASE("every translation names the keys, flags and typed words of its English") {
  for_each_form([](const PoEntry& entry, const std::string& form) {
    const std::set<std::string> found = latin_words_in(form);
    for (const std::string& word : latin_words_in(entry.one)) {
      const bool is_kept = !is_to_be_typed(word, entry.one) || found.contains(word);
      CHECK_MESSAGE(is_kept, word, " must stay as it is");
    }
  });
}

TEST_CASE("every catalogue has its name, and a form for every count") {
  for (const auto& catalogue : test::catalogues()) {
    const std::string& text = catalogue.second;
    CAPTURE(catalogue.first);
    CHECK(header_field(text, "X-Language-Name") != "");
    const Language language(text);
    for (const PoEntry& entry : read_po_file(text)) {
      if (entry.many.empty() || entry.is_fuzzy || entry.forms.front().empty()) continue;
      for (const long long count : {0, 1, 2, 5, 11, 21, 101, 1296}) {
        const std::string_view said =
            language.look_up({entry.context, entry.one, entry.many, count});
        CHECK_MESSAGE(std::ranges::count(entry.forms, said) > 0, entry.one, " for ", count);
      }
    }
  }
}

}  // namespace slidestop::i18n

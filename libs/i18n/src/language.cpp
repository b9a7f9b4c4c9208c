#include "i18n/language.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <unordered_map>

#include "base/embedded.hpp"
#include "base/environment.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "plural_rule.hpp"
#include "po_file.hpp"

namespace slidestop::assets {
std::string_view catalogues();
}

namespace slidestop::i18n {
namespace {

std::string key_of(std::string_view context, std::string_view english) {
  return fmt::format("{}\x04{}", context, english);
}

/// The ASCII spelling of an accented letter or a punctuation mark. Symbols are unchanged.
std::string ascii_spelling(char32_t character) {
  using Spelling = std::pair<std::u32string_view, const char*>;
  constexpr std::array<Spelling, 8> spellings{{{U"ß", "ss"},
                                               {U"œ", "oe"},
                                               {U"Œ", "Oe"},
                                               {U"¡¿", ""},
                                               {U"«»„“”", "\""},
                                               {U"‚‘’", "'"},
                                               {U"–—", "-"},
                                               {U"…", "..."}}};
  for (const auto& [characters, spelling] : spellings) {
    if (characters.find(character) != std::string_view::npos) return spelling;
  }
  return to_utf8(base_character(character) < 0x80 ? base_character(character) : character);
}

std::string without_accents(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const char32_t character = take_character(text).value_or(U'?');
    if (character < 0x80) {
      plain += static_cast<char>(character);
    } else {
      plain += ascii_spelling(character);
    }
  }
  return plain;
}

/// Our `zh` is in simplified characters, which the readers of these locales did not ask for.
bool is_traditional_chinese(std::string_view locale) {
  std::string name = lower_case(locale);
  std::ranges::replace(name, '-', '_');
  return std::ranges::any_of(std::array{"zh_tw", "zh_hk", "zh_mo", "zh_hant"},
                             [&](const char* start) { return name.starts_with(start); });
}

}  // namespace

struct Language::Entries {
  std::unordered_map<std::string, std::vector<std::string>> forms{};
  std::string plural_rule{};
};

Language::Language(std::string_view po_text, bool only_ascii)
    : entries_(std::make_unique<Entries>()) {
  for (PoEntry& entry : read_po_file(po_text)) {
    if (entry.one.empty()) {
      constexpr std::string_view before_rule = "plural=";
      const std::string& header = entry.forms.front();
      const std::size_t start = header.find(before_rule);
      if (start != std::string_view::npos)
        entries_->plural_rule = header.substr(start + before_rule.size());
    } else if (!entry.is_fuzzy) {
      if (only_ascii) std::ranges::transform(entry.forms, entry.forms.begin(), without_accents);
      entries_->forms[key_of(entry.context, entry.one)] = std::move(entry.forms);
    }
  }
}

Language::~Language() = default;

std::string_view Language::look_up(const Wording& wording) const {
  if (entries_->forms.empty()) return Catalogue::look_up(wording);
  const auto found = entries_->forms.find(key_of(wording.context, wording.one));
  if (found == entries_->forms.end()) return Catalogue::look_up(wording);
  const std::vector<std::string>& forms = found->second;
  const auto form = static_cast<std::size_t>(
      wording.many.empty() ? 0 : plural_form(entries_->plural_rule, std::abs(wording.count)));
  return form < forms.size() && !forms[form].empty() ? forms[form] : Catalogue::look_up(wording);
}

std::string Language::say(const Phrase& phrase) const { return printable(phrase.in(*this)); }

const std::vector<LanguageInfo>& languages() {
  constexpr char32_t last_latin_letter = 0x24f;
  static const std::vector<LanguageInfo> all = [] {
    std::vector<LanguageInfo> found{{"en", "English"}};
    for (const auto& [code, text] : embedded_files(assets::catalogues())) {
      const std::string_view name = header_field(text, "X-Language-Name");
      std::string_view letters = name.empty() ? code : name;
      found.push_back({code, letters, true, text});
      found.back().is_latin = take_character(letters).value_or(U'?') <= last_latin_letter;
    }
    return found;
  }();
  return all;
}

const LanguageInfo* find_language(std::string_view name, const std::vector<LanguageInfo>& among) {
  std::string wanted = lower_case(trim(name.substr(0, name.find_first_of(".@"))));
  std::ranges::replace(wanted, '-', '_');
  // A regional catalogue, such as pt_BR, takes priority over the plain language.
  for (const std::string& code : {wanted, wanted.substr(0, wanted.find('_'))}) {
    for (const LanguageInfo& info : among) {
      if (lower_case(info.code) == code) return &info;
    }
  }
  return nullptr;
}

const LanguageInfo& language_of_environment() {
  std::string_view locale;
  for (const char* const name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (locale.empty()) locale = environment_variable(name);
  }
  // As in gettext, the C locale overrides LANGUAGE, which is otherwise a list of preferences.
  if (locale == "C" || locale == "POSIX") return languages().front();
  auto preferences = split(environment_variable("LANGUAGE"), ':');
  preferences.push_back(locale);
  for (const std::string_view wanted : preferences) {
    const LanguageInfo* const info = find_language(wanted);
    if (info != nullptr && (info->code != "zh" || !is_traditional_chinese(wanted))) return *info;
  }
  return languages().front();
}

}  // namespace slidestop::i18n

#include "i18n/language.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <cstdlib>

#include "plural_rule.hpp"
#include "po_file.hpp"

namespace slidestop::i18n {
namespace {

constexpr std::string_view sample = R"(# A comment
msgid ""
msgstr ""
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && "
"n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

#: a.cpp
msgid "{count} step"
msgid_plural "{count} steps"
msgstr[0] "{count} шаг"
msgstr[1] "{count} шага"
msgstr[2] "{count} шагов"

msgctxt "a button"
msgid "Stop"
msgstr "Стоп"

msgid ""
"{name} says "
"\"{text}\""
msgstr ""
"\"{text}\", "
"{name} \\ {unknown} {"

#, fuzzy, python-brace-format
#| msgid "Old"
msgid "Changed"
msgstr "Старое"

msgid "Missing"
msgstr ""

#~ msgid "Gone"
#~ msgstr "Нет"

msgid "Big dice!"
msgstr "¡Große Würfel, «cœur»…"
)";

/// The form indices that the rule gives for 0, 1, 2, 5, 11, 21, 22 and 112.
std::string forms_by(std::string_view rule) {
  std::string forms;
  for (const int count : {0, 1, 2, 5, 11, 21, 22, 112}) {
    forms += fmt::to_string(plural_form(rule, count));
  }
  return forms;
}

std::string forms_in(std::string_view code) {
  const std::string_view line = header_field(find_language(code)->po_text, "Plural-Forms");
  return forms_by(line.substr(line.find("plural=") + 7));
}

std::string_view chosen_language(const char* language_list, const char* all, const char* messages,
                                 const char* lang) {
  setenv("LANGUAGE", language_list, 1);
  setenv("LC_ALL", all, 1);
  setenv("LC_MESSAGES", messages, 1);
  setenv("LANG", lang, 1);
  return language_of_environment().code;
}

}  // namespace

TEST_CASE("Russian has three plural forms") {
  const Language russian(sample);
  const auto steps = [&](int count) {
    return russian.say(plural("{count} step", "{count} steps", count));
  };
  CHECK(steps(1) == "1 шаг");
  CHECK(steps(2) == "2 шага");
  CHECK(steps(5) == "5 шагов");
  CHECK(steps(11) == "11 шагов");
  CHECK(steps(21) == "21 шаг");
}

TEST_CASE("each language counts in its own way") {
  CHECK(forms_in("de") == "10111111");
  CHECK(forms_in("es") == "10111111");
  CHECK(forms_in("fr") == "00111111");
  CHECK(forms_in("ru") == "20122012");
  CHECK(forms_in("zh") == "00000000");
  // Polish and Arabic, for whoever adds them.
  CHECK(forms_by("(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);") ==
        "20122212");
  CHECK(
      forms_by("n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5") ==
      "01234444");
}

TEST_CASE("what a catalogue lacks, or is unsure of, comes in English") {
  const Language language(sample);
  CHECK(language.say(phrase_in("a button", "Stop")) == "Стоп");
  for (const char* english : {"Stop", "Changed", "Missing", "Gone", "Never heard of"}) {
    CHECK(language.say(phrase(english)) == english);
  }
}

TEST_CASE("a blank's text stays text, and a faulty translation does no harm") {
  const Phrase said = phrase("{name} says \"{text}\"", {{"name", "{text}\x1b"}, {"text", "%s"}});
  CHECK(Language(sample).say(said) == "\"%s\", {text}? \\ {unknown} {");
}

TEST_CASE("a catalogue may end anywhere") {
  for (std::size_t length = 0; length < sample.size(); ++length) {
    const Language language(sample.substr(0, length));
    CHECK_FALSE(language.say(plural("{count} step", "{count} steps", 5)).empty());
  }
}

TEST_CASE("for a terminal with only ASCII, Latin letters lose their accents") {
  CHECK(Language(sample, true).say(phrase("Big dice!")) == "Grosse Wurfel, \"coeur\"...");
}

TEST_CASE("the languages that are compiled in go by their own names") {
  CHECK(languages().front().code == "en");
  CHECK(find_language("de")->name == "Deutsch");
  CHECK(find_language("fr-CA")->is_latin);
  CHECK_FALSE(find_language("ru_RU.UTF-8")->is_latin);
  CHECK_FALSE(find_language("ZH")->is_latin);
  CHECK(find_language("C.UTF-8") == nullptr);

  const std::vector<LanguageInfo> two{{"pt", ""}, {"pt_BR", ""}};
  CHECK(find_language("pt_BR.UTF-8", two)->code == "pt_BR");
  CHECK(find_language("pt_PT@euro", two)->code == "pt");
}

TEST_CASE("LANGUAGE, LC_ALL, LC_MESSAGES and LANG choose, in that order") {
  CHECK(chosen_language("", "", "", "") == "en");
  CHECK(chosen_language("", "", "", "de_DE.UTF-8") == "de");
  CHECK(chosen_language("", "", "es_MX", "de_DE.UTF-8") == "es");
  CHECK(chosen_language("", "fr_FR@euro", "es_MX", "de_DE.UTF-8") == "fr");
  CHECK(chosen_language("xx:ru:de", "C.UTF-8", "", "") == "ru");
  CHECK(chosen_language("xx", "", "", "zh_CN.UTF-8") == "zh");
  CHECK(chosen_language("", "C", "", "de_DE.UTF-8") == "en");
}

TEST_CASE("the C locale overrides LANGUAGE, and traditional Chinese is not given simplified") {
  CHECK(chosen_language("de", "C", "", "de_DE.UTF-8") == "en");
  CHECK(chosen_language("de", "", "", "POSIX") == "en");
  CHECK(chosen_language("de", "", "fr_FR", "C") == "de");
  for (const char* locale : {"zh_TW.UTF-8", "zh_HK", "zh-Hant"})
    CHECK(chosen_language("", "", "", locale) == "en");
  CHECK(chosen_language("zh_TW:zh_CN", "", "", "zh_TW.UTF-8") == "zh");
  CHECK(chosen_language("", "", "", "zh_SG.UTF-8") == "zh");
}

TEST_CASE("a plural rule may use all of gettext's operators") {
  CHECK(forms_by("!(n==1)") == forms_by("n != 1"));
  CHECK(forms_by("!n ? 0 : !!n + 1") == forms_by("n == 0 ? 0 : 2"));
  CHECK(forms_by("n - n / 10 * 10") == forms_by("n % 10"));
  CHECK(forms_by("n-1 < 2") == forms_by("n == 1 || n == 2"));
  CHECK(forms_by("9 - 2 - 3 + 2 * 2") == "88888888");
}

}  // namespace slidestop::i18n

#include "i18n/keyboard.hpp"

#include <array>
#include <string_view>

#include "base/unicode.hpp"

namespace slidestop::i18n {
namespace {

constexpr std::u32string_view latin_layout = U"qwertyuiopasdfghjklzxcvbnm";

/// What the same keys type in other layouts. A dot stands for a key that types no letter of its
/// own.
constexpr std::array<std::u32string_view, 10> other_layouts{
    U"йцукенгшщзфывапролдячсмить",  // Russian
    U"........ў..і..............",  // Where Ukrainian and Belarusian differ from it
    U"љњ...................џ....",  // Where Serbian has letters of its own
    U";ςερτυθιοπασδφγηξκλζχψωβνμ",  // Greek
    U"/'קראטוןםפשדגכעיחלךזסבהנמצ",  // Hebrew
    U"ضصثقفغعهخحشسيبلاتنمئءؤر.ىة",  // Arabic
    U"ๆไำพะัีรนยฟหกดเ้่าสผปแอิืท",        // Thai
    U"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ",  // Korean
    U"ქწერტყუიოპასდფგჰჯკლზხცვბნმ",                            // Georgian
    U"քոեռտըւիօպասդֆգհյկլզղցվբնմ",                            // Armenian
};

constexpr std::u32string_view digits = U"1234567890";
constexpr std::array<std::u32string_view, 3> top_rows{U"&é\"'(-è_çà", U"     § !  ", U" ěščřžýáí "};

}  // namespace

char32_t latin_key(char32_t typed) {
  const char32_t small = to_lower_case(typed);
  // Hebrew and Greek put punctuation on the Q key. Those marks have no other binding.
  for (const std::u32string_view layout : other_layouts) {
    const std::size_t place =
        small == U'.' || small == U'\'' ? std::string_view::npos : layout.find(small);
    if (place != std::string_view::npos) return latin_layout[place];
  }
  return display_width(small) == 2 && base_character(small) < 0x80 ? base_character(small) : small;
}

std::string latin_word(std::string_view typed) {
  const bool is_one_byte = typed.size() == 1;
  std::string word;
  while (!typed.empty()) {
    const char32_t character = take_character(typed).value_or(U'\ufffd');
    // Within a word, a slash or a semicolon is only punctuation.
    word +=
        to_utf8(character < 0x80 && !is_one_byte ? to_lower_case(character) : latin_key(character));
  }
  return word;
}

char32_t digit_key(char32_t typed) {
  for (const std::u32string_view row : top_rows) {
    const std::size_t place = typed == U' ' ? std::string_view::npos : row.find(typed);
    if (place != std::string_view::npos) return digits[place];
  }
  return 0;
}

char32_t answer_key(std::string_view typed, const Language& language) {
  const auto begins = [&](const Phrase& word) {
    return !typed.empty() && case_folded(language.say(word)).starts_with(case_folded(typed));
  };
  if (begins(phrase_in("a typed answer", "no"))) return U'n';
  return begins(phrase_in("a typed answer", "yes")) ? U'y' : 0;
}

}  // namespace slidestop::i18n

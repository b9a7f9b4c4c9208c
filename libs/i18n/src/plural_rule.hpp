#pragma once

#include <string_view>

namespace slidestop::i18n {

/// Evaluates a catalogue's Plural-Forms rule, a C expression in `n` such as `n%10==1 && n%100!=11 ?
/// 0 : 1`. Returns the index of the form.
long long plural_form(std::string_view rule, long long n);

}  // namespace slidestop::i18n

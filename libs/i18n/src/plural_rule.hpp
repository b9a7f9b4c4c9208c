#pragma once

#include <string_view>

namespace slidestop::i18n {

/// Works out which form a count takes, by a catalogue's own rule. That is an expression of C in
/// `n`, such as `n%10==1 && n%100!=11 ? 0 : 1`.
long long plural_form(std::string_view rule, long long n);

}  // namespace slidestop::i18n

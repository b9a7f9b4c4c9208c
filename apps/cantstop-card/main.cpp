// Finds the numbers of Can't Stop's card.

#include <fmt/format.h>

#include "base/text.hpp"
#include "cantstop/play/card_file.hpp"
#include "search.hpp"

int main(int argc, char** argv) {
  using namespace slidestop::cantstop;
  const int percent = argc == 2 ? slidestop::parse_number(argv[1]).value_or(0) : 100;
  if (argc > 2 || percent < 1 || percent > 1000) {
    fmt::print(stderr,
               "usage: cantstop-card [PERCENT] > assets/cantstop/card.txt\n"
               "PERCENT, from 1 to 1000, scales the length of the search.\n");
    return 2;
  }
  const Card card = find_card(percent);
  fmt::print("{}", card_file_text(card, find_short_card(percent)));
}

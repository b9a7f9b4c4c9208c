// Finds the numbers of Can't Stop's card.

#include <fmt/format.h>

#include "base/text.hpp"
#include "cantstop/play/card_file.hpp"
#include "search.hpp"

int main(int argc, char** argv) {
  using namespace slidestop::cantstop;
  const int effort = argc == 2 ? slidestop::parse_number(argv[1]).value_or(0) : 30;
  if (argc > 2 || effort < 1 || effort > 1000) {
    fmt::print(stderr,
               "usage: cantstop-card [EFFORT] > assets/cantstop/card.txt\n"
               "EFFORT, from 1 to 1000, scales the number of games (30).\n");
    return 2;
  }
  const Card card = find_card(effort);
  fmt::print("{}", card_file_text(card, find_short_card(effort)));
}

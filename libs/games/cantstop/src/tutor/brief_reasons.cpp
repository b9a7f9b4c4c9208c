#include "tutor/texts.hpp"

namespace slidestop::cantstop::ui {
namespace {

Phrase in_few_words(const Claim& claim, const PlayerNames& names) {
  using enum Claim::Kind;
  const Phrase play = play_label(claim.play);
  switch (claim.kind) {
    case stake_in_points:
    case stake_in_turns:
      return plural("A bust would lose {count} step.", "A bust would lose {count} steps.",
                    claim.count);
    case busts_more:
    case busts_more_later:
      return phrase("After {play}, you would bust more often.", {{"play", play}});
    case smaller_share: return phrase("Taking {play} does not get you as far.", {{"play", play}});
    case lower_height:
      return phrase("You are further up column {column}.", {{"column", claim.other_column}});
    default: return explain(claim, names);
  }
}

}  // namespace

// The first reason is the main one. The rest put figures to it.
Phrase brief_reasons(const Reasons& reasons, const PlayerNames& names) {
  if (reasons.empty()) return {};
  const auto& last = std::get<Claim>(reasons.back());
  const bool is_close = reasons.size() > 1 && last.kind == Claim::Kind::close_call;
  return in_few_words(std::get<Claim>(reasons.front()), names) +
         (is_close ? explain(last, names) : Phrase());
}

}  // namespace slidestop::cantstop::ui

#include "engine/advice.hpp"

#include <array>

namespace slidestop {

Scale scale_of(const Position& position) {
  return player_count(position) == 1 ? Scale::turns_left : Scale::chance;
}

std::string_view name_of(Grade grade) {
  constexpr std::array names{"best", "good", "inaccuracy", "mistake", "blunder"};
  return names.at(static_cast<int>(grade));
}

Phrase explain(const Reasons& reasons, const PlayerNames& names) {
  Phrase text;
  for (const Claim& claim : reasons) {
    text += std::visit([&](const auto& own_claim) { return explain(own_claim, names); }, claim);
  }
  return text;
}

bool reveals_best(const Claim& claim) {
  return std::visit([](const auto& own_claim) { return reveals_best(own_claim); }, claim);
}

std::optional<Action> reply_in(const Claim& claim) {
  const auto* const own = std::get_if<slide5::Claim>(&claim);
  if (own == nullptr || own->slot == 0 || own->reply == 0) return std::nullopt;
  return slide5::Move{own->reply};
}

std::vector<Slip> slips_of(Game game) {
  switch (game) {
    case Game::slide5: return {Slip::missed_win, Slip::missed_block, Slip::wrong_push};
    case Game::cantstop: break;
  }
  return {Slip::stopped_early, Slip::rolled_too_long, Slip::wrong_pairing};
}

Phrase describe(Slip slip) {
  switch (slip) {
    case Slip::missed_win: return phrase("missed a win");
    case Slip::missed_block: return phrase("missed a block");
    case Slip::wrong_push: return phrase("pushed the wrong chips");
    case Slip::stopped_early: return phrase("stopped early");
    case Slip::rolled_too_long: return phrase("rolled too long");
    case Slip::wrong_pairing: return phrase("wrong pairing");
    case Slip::none: break;
  }
  return {};
}

std::string_view name_of(Slip slip) { return describe(slip).wording().one; }

Grade grade_of_loss(double loss, Scale scale) {
  // 0.2 turns in a solo game matter about as much as 5 points of winning chance in a game for two.
  const double step = scale == Scale::chance ? 0.05 : 0.2;
  constexpr double rounding = 1e-9;
  if (loss + rounding >= 3 * step) return Grade::blunder;
  if (loss + rounding >= 2 * step) return Grade::mistake;
  if (loss + rounding >= step) return Grade::inaccuracy;
  return loss > rounding ? Grade::good : Grade::best;
}

}  // namespace slidestop

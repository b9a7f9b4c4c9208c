#include "session/habits.hpp"

#include <cmath>
#include <numeric>
#include <span>

#include "base/random.hpp"

namespace slidestop::session {
namespace {

constexpr std::size_t max_worst_positions = 10;

double mean_of(std::span<const double> values) {
  const double sum = std::accumulate(values.begin(), values.end(), 0.0);
  return values.empty() ? 0 : sum / static_cast<double>(values.size());
}

HabitEvidence evidence_of(const Tutor& tutor, const History& history, const Judgement& decision,
                          Scale scale) {
  HabitEvidence evidence{.notable_loss = is_notable_loss(decision, scale) ? decision.loss : 0};
  for (const Action& choice : choices_of(history.positions().at(decision.action_index))) {
    evidence.is_roll_or_stop = evidence.is_roll_or_stop || is_roll(choice);
    if (choice == decision.best) continue;
    evidence.offered.push_back(tutor.habits_shown(history, decision, choice));
    if (choice == decision.played && !decision.suits_opponents)
      evidence.taken = evidence.offered.back();
  }
  return evidence;
}

/// For each action, a hash of the game up to and including it.
std::vector<std::uint64_t> action_ids(const Record& record) {
  std::vector<std::uint64_t> ids;
  std::uint64_t id = record.seed;
  for (const Action& action : record.history.actions())
    ids.push_back(id = Random(id, name_hash(to_string(action))).next());
  return ids;
}

/// A turn is listed only once, since its mistakes are much alike.
void add_to_worst(std::vector<MissedPosition>& worst, const MissedPosition& missed) {
  const auto loss_of = [](const MissedPosition& each) { return each.judgement.loss; };
  const auto same_turn = std::ranges::find_if(worst, [&](const MissedPosition& each) {
    return each.game == missed.game && each.turn == missed.turn;
  });
  if (same_turn != worst.end()) {
    if (loss_of(*same_turn) >= loss_of(missed)) return;
    worst.erase(same_turn);
  }
  worst.insert(std::ranges::upper_bound(worst, loss_of(missed), std::greater(), loss_of), missed);
  if (worst.size() > max_worst_positions) worst.pop_back();
}

/// The change in value from one action before a choice to just after it. The coach's value already
/// assumes the best choice, so this finds where a player seized an opportunity.
double gain_around(const Review& review, const Judgement& decision) {
  const auto value_at = [&](int index) { return review.values.at(index).at(decision.player); };
  const double gain =
      value_at(decision.action_index + 1) - value_at(std::max(0, decision.action_index - 1));
  return review.scale == Scale::chance ? gain : -gain;
}

}  // namespace

bool is_notable_loss(double loss, Scale scale) {
  return loss >= (scale == Scale::chance ? 0.01 : 0.04);
}

bool is_notable_loss(const Judgement& decision, Scale scale) {
  return is_notable_loss(decision.loss, scale);
}

Performance performance_of(const Review& review, int player) {
  Performance performance;
  for (const Judgement& decision : review.decisions) {
    if (decision.player != player || decision.forced) continue;
    ++performance.decisions;
    performance.lost += decision.loss;
    if (is_slip(decision)) ++performance.slips;
    if (decision.grade != Grade::best) continue;
    ++performance.best;
    // A roll's gain is luck, and the first move has no opportunity to seize.
    if (!is_roll(decision.played) && decision.action_index > 0 &&
        (performance.finest == nullptr ||
         gain_around(review, decision) > gain_around(review, *performance.finest))) {
      performance.finest = &decision;
    }
  }
  return performance;
}

std::vector<OwnGame> games_for_habits(std::vector<Summary> saved, Game game,
                                      const Profile& person) {
  constexpr int max_per_kind = 100;
  const std::vector<Summary> counted = studied_games(std::move(saved));
  std::vector<OwnGame> games;
  std::map<bool, int> taken;
  for (auto each = counted.rbegin(); each != counted.rend(); ++each) {
    const auto seat =
        std::ranges::find_if(each->seats, [&](const Seat& any) { return person.sits_in(any); });
    const bool is_solo = each->seats.size() == 1;
    if (each->game != game || seat == each->seats.end() || ++taken[is_solo] > max_per_kind)
      continue;
    games.push_back({each->path, static_cast<int>(seat - each->seats.begin())});
  }
  std::ranges::reverse(games);
  return games;
}

double Habits::loss_per_game(Slip kind) const {
  const auto found = by_kind.find(kind);
  return found == by_kind.end() ? 0 : found->second.lost / games();
}

double Habits::loss_per_game() const { return mean_of(lost_by_game); }

std::pair<double, double> Habits::trend() const {
  const std::span all(lost_by_game);
  return {mean_of(all.first(all.size() / 2)), mean_of(all.subspan(all.size() / 2))};
}

bool Habits::has_clear_trend() const {
  constexpr int fewest_games = 10;
  if (games() < fewest_games) return false;
  const double mean = loss_per_game();
  double variance = 0;
  for (const double lost : lost_by_game) variance += (lost - mean) * (lost - mean) / (games() - 1);
  const auto [older, newer] = trend();
  const double standard_error = 2 * std::sqrt(variance / games());
  return std::abs(older - newer) > 2 * standard_error;
}

int Habits::slips(Slip kind) const {
  const auto found = by_kind.find(kind);
  return found == by_kind.end() ? 0 : found->second.count;
}

void Habits::add(const Tutor& tutor, const Record& record, const Review& review, int player) {
  const History& history = record.history;
  if (lost_by_game.empty()) scale = review.scale;
  if (!review.exact) ++estimated_games;
  double& lost = lost_by_game.emplace_back();
  const bool may_share = record.typed_dice && !record.imported;
  const auto ids = may_share ? action_ids(record) : std::vector<std::uint64_t>();
  for (const Judgement& decision : review.decisions) {
    const bool was_stand_in =
        std::ranges::count(record.stand_in_actions, decision.action_index) > 0;
    if (decision.player != player || was_stand_in) continue;
    if (may_share && !real_dice_decisions.insert(ids.at(decision.action_index)).second) continue;
    if (is_climb_without_dice(history.actions().at(decision.action_index))) ++ungraded_climbs;
    if (decision.forced) continue;
    evidence.push_back(evidence_of(tutor, history, decision, scale));
    if (decision.slip == Slip::none) continue;

    lost += decision.loss;
    by_kind[decision.slip].lost += decision.loss;
    if (is_slip(decision)) ++by_kind[decision.slip].count;
    if (!is_notable_loss(decision, scale)) continue;

    const auto position = history.positions().begin() + decision.action_index;
    const auto turns =
        std::count_if(history.positions().begin() + 1, position + 1, is_between_turns);
    const MissedPosition missed{*position, record.seats, decision, games(),
                                static_cast<int>(turns) + 1};
    add_to_worst(worst, missed);
  }
}

}  // namespace slidestop::session

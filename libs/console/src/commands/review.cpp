#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "commands/questions.hpp"
#include "engine/engine.hpp"
#include "io/progress_bar.hpp"
#include "rules/text.hpp"

namespace slidestop::console {
namespace {

/// As the notation has them: x and o, or 1 to 4.
std::string player_word(Game game, int player) {
  if (game == Game::cantstop) return std::to_string(player + 1);
  return player == 0 ? "x" : "o";
}

std::string decision_line(Game game, const Judgement& decision) {
  return fmt::format("{} {} {} {} {}{}{}", decision.action_index + 1,
                     player_word(game, decision.player), to_string(decision.played),
                     name_of(decision.grade), to_string(decision.best),
                     decision.comment.empty() ? "" : " ", decision.comment);
}

std::string grades_summary(const Review& review, int player) {
  std::array<int, 5> grades{};
  int count = 0;
  double lost = 0;
  for (const Judgement& decision : review.decisions) {
    if (decision.player != player) continue;
    ++grades.at(static_cast<int>(decision.grade));
    ++count;
    lost += decision.loss;
  }
  std::string text = counted(count, "decision");
  if (count == 0) return text;
  for (std::size_t grade = 0; grade < grades.size(); ++grade) {
    text += fmt::format("{} {} {}", grade == 0 ? ":" : ",", name_of(static_cast<Grade>(grade)),
                        grades.at(grade));
  }
  return text + (review.scale == Scale::chance
                     ? fmt::format("; {:.2f} points lost on average", 100 * lost / count)
                     : fmt::format("; {:.3f} turns lost on average", lost / count));
}

std::string shares_summary(const Review& review, int player) {
  const auto [luck, skill] = review.shares.at(player);
  const double first = review.values.front().at(player);
  if (review.scale == Scale::turns_left) {
    return fmt::format("luck saved {:+.2f} turns and skill {:+.2f}: {:.2f} expected became {:.2f}",
                       luck, skill, first, first - luck - skill);
  }
  // Adding zero turns a rounded -0.0 into 0.0.
  const auto points = [](double share) { return std::round(1000 * share) / 10 + 0.0; };
  return fmt::format("luck {:+.1f} and skill {:+.1f} took the winning chance from {:.1f} to {:.1f}",
                     points(luck), points(skill), 100 * first,
                     100 * review.values.back().at(player));
}

std::string review_text(const Record& record, const Review& review) {
  const Game game = record.history.game();
  std::vector<std::string> lines{review.exact ? "# Every grade is exact, from the solved table."
                                              : "# The grades rest on the computer's estimates.",
                                 "# number player played grade best"};
  for (const Judgement& decision : review.decisions) lines.push_back(decision_line(game, decision));
  for (int player = 0; player < player_count(record.history.start()); ++player) {
    std::string who = "# Player " + player_word(game, player);
    if (!record.seats.empty()) who += fmt::format(" ({})", record.seats[player].name);
    lines.push_back(fmt::format("{}: {}", who, grades_summary(review, player)));
    if (review.shares.empty()) continue;
    lines.push_back(fmt::format("{}: {}", who, shares_summary(review, player)));
  }
  if (!record.tips.empty()) lines.push_back(fmt::format("# Tips used: {}", record.tips.size()));
  if (!record.seats.empty() && record.is_finished()) lines.push_back("# " + record.verdict());
  return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace

int run_review(const Invocation& invocation) {
  const auto engine = make_engine(invocation.game, invocation.folders.cache);
  return answer_questions(invocation, [&](const Record& record) -> Result<std::string> {
    ProgressBar bar;
    const auto review = engine->review(record.history, names_of(record.seats),
                                       [&](double done) { bar.show(done); }, {});
    if (!review) return review.error();
    return review_text(record, *review);
  });
}

}  // namespace slidestop::console

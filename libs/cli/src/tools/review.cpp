#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.hpp"
#include "cli/tools/position_commands.hpp"
#include "cli/tools/progress_bar.hpp"
#include "engine/engine.hpp"
#include "engine/review_cache.hpp"
#include "session/habits.hpp"
#include "session/summary.hpp"
#include "tools/commands.hpp"
#include "tools/formatting.hpp"
#include "tools/json.hpp"

namespace slidestop::cli {
namespace {

bool is_wanted(const Invocation& invocation, const Judgement& decision, Scale scale) {
  return !invocation.arguments.has("slips") || session::is_notable_loss(decision, scale);
}

std::string exactness_line(bool exact) {
  return exact ? "# Every grade is exact, from the solved table."
               : "# The grades rest on the computer's estimates.";
}

/// With no seats, the players have their names from the notation.
std::string comment_on(const Record& record, const Judgement& decision) {
  return explain(decision.reasons, player_names(record.seats)).english();
}

std::string decision_line(const Record& record, const Judgement& decision, Scale scale) {
  const Game game = record.history.game();
  std::string line =
      fmt::format("{} {} {} {} {}", decision.action_index + 1, player_label(game, decision.player),
                  to_string(decision.played), name_of(decision.grade), to_string(decision.best));
  if (!decision.reasons.empty()) line += ' ' + comment_on(record, decision);
  if (decision.grade != Grade::best)
    line += fmt::format(" ({} lost)", loss_text(decision.loss, scale));
  return line + '\n';
}

std::string grades_summary(const Review& review, int player) {
  std::array<int, 5> grades{};
  for (const Judgement& decision : review.decisions) {
    if (decision.player == player && !decision.forced)
      ++grades.at(static_cast<int>(decision.grade));
  }
  const session::Performance performance = session::performance_of(review, player);
  std::string text = counted(performance.decisions, "decision");
  if (performance.decisions == 0) return text;
  for (std::size_t grade = 0; grade < grades.size(); ++grade) {
    text += fmt::format("{} {} {}", grade == 0 ? ":" : ",", name_of(static_cast<Grade>(grade)),
                        grades.at(grade));
  }
  return fmt::format("{}; {} lost on average", text,
                     loss_text(performance.lost / performance.decisions, review.scale));
}

std::string shares_summary(const Review& review, int player) {
  const auto [luck, skill] = review.luck_and_skill.at(player);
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

std::string summary_text(const Record& record, const Review& review) {
  std::vector<std::string> lines;
  for (int player = 0; player < player_count(record.history.start()); ++player) {
    std::string who = "# Player " + player_label(record.history.game(), player);
    if (!record.seats.empty()) who += fmt::format(" ({})", record.seats[player].name);
    lines.push_back(fmt::format("{}: {}", who, grades_summary(review, player)));
    if (review.luck_and_skill.empty()) continue;
    lines.push_back(fmt::format("{}: {}", who, shares_summary(review, player)));
  }
  if (const auto climbs = std::ranges::count_if(record.history.actions(), is_climb_without_dice);
      climbs > 0) {
    lines.push_back(
        fmt::format("# Pairings not graded, since their dice were not noted: {}", climbs));
  }
  if (!record.tips.empty()) lines.push_back(fmt::format("# Tips used: {}", record.tips.size()));
  for (const auto& [player, cause] : record.forfeits) {
    lines.push_back(fmt::format("# {} forfeits: {}", record.seats.at(player).name, cause));
  }
  if (!record.seats.empty() && record.is_finished())
    lines.push_back("# " + session::outcome_of(record).english());
  return fmt::format("{}", fmt::join(lines, "\n"));
}

/// Prints each decision as soon as it is judged, and returns the lines that follow them.
Result<std::string> review_as_text(const Invocation& invocation, Engine& engine,
                                   const PositionInput& input) {
  const Record& record = input.record;
  const bool exact = invocation.game_module.tools.is_solved(invocation.folders);
  Result<> printed = print(fmt::format(
      "{}{}\n# number player played grade best\n",
      input.is_one_of_many ? fmt::format("# {}\n", input.file) : "", exactness_line(exact)));
  if (!printed) return printed.error();

  ProgressBar bar;
  std::stop_source stop;
  const Scale scale = scale_of(record.history.start());
  const auto print_decision = [&](const Judgement& decision) {
    if (!printed || !is_wanted(invocation, decision, scale)) return;
    bar.clear();
    printed = print(decision_line(record, decision, scale));
    if (!printed) stop.request_stop();
  };
  const auto review = cached_review(
      engine, invocation.folders.cache, record.history, print_decision,
      [&](double done) { bar.show(done); }, stop.get_token());
  if (!printed) return printed.error();
  if (!review) return review.error();
  // The solved table may turn out to be damaged, or may have been completed meanwhile.
  return (review->exact == exact ? "" : exactness_line(review->exact) + '\n') +
         summary_text(record, *review);
}

Json name_json(const Record& record, int player) {
  return record.seats.empty() ? Json() : Json(record.seats.at(player).name);
}

Json decision_json(const Record& record, const Judgement& decision) {
  return Json::object(
      {{"number", decision.action_index + 1},
       {"player", player_label(record.history.game(), decision.player)},
       {"name", name_json(record, decision.player)},
       {"played", to_string(decision.played)},
       {"grade", name_of(decision.grade)},
       {"best", to_string(decision.best)},
       {"loss", decision.loss},
       {"comment", comment_on(record, decision)},
       {"kind", decision.slip == Slip::none ? Json() : Json(name_of(decision.slip))},
       {"forced", decision.forced},
       {"position", to_string(record.history.positions().at(decision.action_index))}});
}

Json player_json(const Record& record, const Review& review, int player) {
  const session::Performance performance = session::performance_of(review, player);
  Json json = Json::object({{"player", player_label(record.history.game(), player)},
                            {"name", name_json(record, player)},
                            {"decisions", performance.decisions},
                            {"lost", performance.lost}});
  if (!review.luck_and_skill.empty()) {
    json["luck"] = review.luck_and_skill.at(player).luck;
    json["skill"] = review.luck_and_skill.at(player).skill;
  }
  return json;
}

Result<std::string> review_as_json(const Invocation& invocation, Engine& engine,
                                   const PositionInput& input) {
  const Record& record = input.record;
  ProgressBar bar;
  const auto review = cached_review(engine, invocation.folders.cache, record.history, {},
                                    [&](double done) { bar.show(done); }, {});
  if (!review) return review.error();
  Json decisions = Json::array();
  for (const Judgement& decision : review->decisions) {
    if (is_wanted(invocation, decision, review->scale))
      decisions.push_back(decision_json(record, decision));
  }
  Json players = Json::array();
  for (int player = 0; player < player_count(record.history.start()); ++player) {
    players.push_back(player_json(record, *review, player));
  }
  return json_line({{"file", input.file.empty() ? Json() : Json(input.file)},
                    {"exact", review->exact},
                    {"scale", scale_name(review->scale)},
                    {"decisions", decisions},
                    {"players", players}});
}

}  // namespace

Exit run_review(const Invocation& invocation) {
  const auto engine = make_engine(invocation.game(), invocation.folders.cache);
  return answer_positions(invocation, [&](const PositionInput& input) {
    return invocation.wants_json() ? review_as_json(invocation, *engine, input)
                                   : review_as_text(invocation, *engine, input);
  });
}

}  // namespace slidestop::cli

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "cantstop/table.hpp"
#include "chart.hpp"
#include "rules/narration.hpp"
#include "rules/text.hpp"
#include "screens.hpp"
#include "slide5/table.hpp"

namespace slidestop::view {
namespace {

using controller::Replay;

void draw_judgement(const Painter& painter, const Replay& replay, const Judgement& judgement,
                    Flow& flow) {
  constexpr std::array verdicts{"the best choice.", "a good choice.",
                                "a small slip (an inaccuracy).", "a mistake.",
                                "a blunder, a big mistake!"};
  const bool is_fault = controller::is_turning_point(judgement);
  flow.say(
      fmt::format("{} picks {}: {}", replay.record.seats[judgement.player].name,
                  choice_words(judgement.played), verdicts.at(static_cast<int>(judgement.grade))),
      (is_fault ? painter.palette.bad : painter.palette.good).in_bold());
  if (replay.shows_answer) {
    flow.say(judgement.comment.empty()
                 ? fmt::format("The coach likes {}.", choice_words(judgement.best))
                 : judgement.comment,
             painter.palette.advice);
  } else if (is_fault) {
    flow.say("Press Enter to try again, or A to see the answer.");
    if (replay.record.seats[judgement.player].computer && replay.record.has_person()) {
      flow.say("Tab jumps to your own slips.", painter.palette.faint);
    }
  } else if (std::ranges::any_of(replay.review->decisions, [&](const Judgement& later) {
               return later.action_index > replay.index && controller::is_turning_point(later);
             })) {
    flow.say("Press ↓ to jump to the next slip, marked ? on the chart.");
  }
}

void draw_story(const Painter& painter, const Replay& replay, const Scene& scene, Flow& flow) {
  const auto* state = std::get_if<cantstop::State>(&scene.position());
  if (const Judgement* judgement = replay.judgement()) {
    if (state != nullptr && state->dice()) flow.say(scene.last_event(), painter.palette.faint);
    return draw_judgement(painter, replay, *judgement, flow);
  }
  flow.say(replay.index == 0 ? "The game begins." : scene.last_event());
  flow.gap();
  if (replay.index == replay.record.history.size() && replay.record.is_finished()) {
    return flow.say(replay.record.verdict() + ".", Style{}.in_bold());
  }
  const int mover = player_to_move(scene.position());
  flow.say(replay.record.seats[mover].name + "'s turn.",
           styles_of(painter, scene, mover).name.in_bold());
  flow.say(penalty_notice(scene.position(), scene.names()), painter.palette.bad);
}

/// Rounded so that the two that are shown add up to the change that would be shown.
std::string luck_and_skill(const LuckAndSkill& share, Scale scale) {
  if (scale == Scale::turns_left)
    return fmt::format("luck {:+.1f} skill {:+.1f}", share.luck, share.skill);
  const long luck = std::lround(100 * share.luck);
  return fmt::format("luck {:+}% skill {:+}%", luck,
                     std::lround(100 * (share.luck + share.skill)) - luck);
}

/// The height of a player's part of the chart at that step.
std::string standing(const Review& review, int index, int player) {
  const double value = review.values[index][player];
  if (review.scale == Scale::turns_left) return fmt::format("~{:.1f}", value);
  const bool is_certain = review.exact || value == 0 || value == 1;
  if (review.exact && value == 0.5) return "draw";
  return (is_certain ? "" : "~") + percent(is_certain ? value : std::clamp(value, 0.01, 0.99));
}

void draw_summary(const Painter& painter, const Replay& replay, const Scene& scene, Rect rect) {
  const Review& review = replay.review.value();
  Flow flow(painter, rect);
  if (!review.shares.empty()) {
    painter.line(
        flow.take(1),
        fmt::format("{} {:>8}", review.scale == Scale::turns_left ? "to go" : "now", "in all"),
        painter.palette.faint, Align::right);
  }
  for (int player = 0; player < std::ssize(replay.record.seats); ++player) {
    const auto slips = std::ranges::count_if(review.decisions, [&](const Judgement& judgement) {
      return judgement.player == player && controller::is_turning_point(judgement);
    });
    const Rect line = flow.take(1);
    const Rect count = painter.line(line,
                                    fmt::format("{} {:>8}", standing(review, replay.index, player),
                                                counted(static_cast<int>(slips), "slip")),
                                    {}, Align::right);
    painter.line({line.x, line.y, count.x - line.x - 1, line.height},
                 replay.record.seats[player].name, styles_of(painter, scene, player).name);
    if (review.shares.empty()) continue;
    painter.line(flow.take(1), luck_and_skill(review.shares[player], review.scale),
                 painter.palette.faint, Align::right);
  }
  if (review.shares.empty()) return;
  const char* const legend =
      review.scale == Scale::turns_left
          ? "Luck and skill are turns saved (+) or lost (-) in all."
          : "Luck is what the dice did, and skill is what all the choices did.";
  flow.gap();
  if (rows_needed(legend, rect.width) <= flow.rest().height)
    flow.say(legend, painter.palette.faint);
}

}  // namespace

void draw_replay(const Painter& painter, const Replay& replay) {
  const History& history = replay.record.history;
  const bool is_reviewing = painter.model.is_waiting_for(controller::Pending::Kind::review);
  painter.title_bar(
      title_of(painter.model.game),
      fmt::format("{}: step {} of {}", replay.review || is_reviewing ? "Review" : "Replay",
                  replay.index, history.size()));
  Scene scene{replay.record, replay.index};
  if (const Judgement* judgement = replay.judgement()) {
    scene.previewed = replay.shows_answer ? judgement->best : judgement->played;
    if (replay.shows_answer) scene.marked = judgement->best;
  } else if (replay.index > 0 && is_roll(scene.last_action())) {
    scene.shows_bust = !std::get<cantstop::State>(scene.position()).dice();
  }
  const SpareRoom room =
      (painter.model.game == Game::slide5 ? draw_slide5_replay : draw_cantstop_replay)(
          painter, scene, replay);
  painter.canvas.clear_hotspots();

  Flow words(painter, room.words);
  draw_story(painter, replay, scene, words);
  if (is_reviewing) {
    words.gap();
    words.say("The coach is studying the game.", painter.palette.advice);
    painter.progress_bar(words.take(1), painter.model.pending->progress.done);
  }
  if (!replay.review || room.chart.height == 0) return;
  draw_chart(painter, replay, room.chart);
  draw_summary(painter, replay, scene, room.summary);
}

}  // namespace slidestop::view

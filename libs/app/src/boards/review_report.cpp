#include "boards/review_report.hpp"

#include <algorithm>

#include "app/core/app.hpp"
#include "app/text/advice.hpp"

namespace slidestop::app {
namespace {

bool shows_figures(const App& app) { return app.preferences().profile().shows_figures; }

Phrase player_summary(const Review& review, int player, const Phrase& name) {
  Phrase text = describe_performance(session::performance_of(review, player), review.scale, name);
  if (review.luck_and_skill.empty()) return text;
  return text + describe_luck(review.luck_and_skill.at(player).luck, review.scale, name);
}

/// The player's best move, and their best choices as a count.
Phrase short_summary(const Record& record, const Review& review, int player,
                     const Narrator& narrator) {
  const session::Performance performance = session::performance_of(review, player);
  const PlayerNames names = player_names(record.seats);
  Phrase text =
      phrase("{name}'s best choices: {best} of {all}.",
             {{"name", names[player]}, {"best", performance.best}, {"all", performance.decisions}});
  if (performance.finest == nullptr) return text;
  const int index = performance.finest->action_index;
  return text + phrase("The finest was move {number}.", {{"number", index + 1}}) +
         narrator.describe_action(record.history.positions()[index],
                                  record.history.actions()[index], names);
}

}  // namespace

Phrase describe_best_choice(const App& app, const Judgement& decision, const PlayerNames& names) {
  const Narrator& narrator = app.game_module().narrator;
  Phrase reasons = shows_figures(app) ? explain(decision.reasons, names)
                                      : narrator.explain_briefly(decision.reasons, names);
  for (const Claim& claim : decision.reasons) {
    if (reveals_best(claim)) return reasons;
  }
  return phrase("Best: {choice}.", {{"choice", narrator.label(decision.best)}}) + reasons;
}

bool is_reviewed(const Record& record, int player) {
  return !record.has_person() || record.seats[player].is_person();
}

Phrase grade_for(const App& app, const Judgement& decision, Scale scale) {
  return shows_figures(app) ? describe_grade(decision, scale) : grade_text(decision, scale);
}

Shortcut figures_shortcut() {
  return {U'f', "figures", phrase("figures"), phrase("show or hide what each mistake cost"),
          [](App& app) {
            const bool is_on = !shows_figures(app);
            app.preferences().change_profile(
                app.preferences().profile(),
                [is_on](session::Profile& own) { own.shows_figures = is_on; });
            app.hint(is_on ? phrase("The coach now gives figures.")
                           : phrase("The coach now leaves the figures out."));
          }};
}

std::vector<Block> ReplayLayer::report(const App& app) const {
  const Review& review = review_.value();
  const Narrator& narrator = app.game_module().narrator;
  const PlayerNames names = player_names(record_.seats);

  std::vector<const Judgement*> slips;
  for (const Judgement& decision : review.decisions) {
    if (session::is_slip(decision) && is_reviewed(record_, decision.player)) {
      slips.push_back(&decision);
    }
  }
  std::ranges::stable_sort(slips, std::greater(), &Judgement::loss);
  std::vector<Block> blocks{heading(phrase("Mistakes, the costliest first"))};
  if (slips.empty()) {
    blocks.push_back(paragraph(phrase("There were none. Well played!")));
  } else if (review.scale == Scale::chance && shows_figures(app)) {
    blocks.push_back(paragraph(unit_explanation(review.scale)));
  }
  for (const Judgement* const decision : slips) {
    blocks.push_back(paragraph(
        phrase("Move {number}.", {{"number", decision->action_index + 1}}) +
        narrator.describe_choice(decision->played, names.at(decision->player)) +
        grade_for(app, *decision, review.scale) + describe_best_choice(app, *decision, names)));
  }
  blocks.push_back(heading(phrase("How everyone played")));
  for (int player = 0; player < std::ssize(names); ++player) {
    blocks.push_back(paragraph(shows_figures(app)
                                   ? player_summary(review, player, names[player])
                                   : short_summary(record_, review, player, narrator)));
  }
  return blocks;
}

}  // namespace slidestop::app

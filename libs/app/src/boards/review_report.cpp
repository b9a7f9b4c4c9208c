#include "boards/review_report.hpp"

#include <algorithm>

#include "app/core/app.hpp"
#include "app/text/advice.hpp"

namespace slidestop::app {
namespace {

/// A review covers only the people, unless all the players were computers.
bool is_reviewed(const Record& record, int player) {
  return !record.has_person() || record.seats[player].is_person();
}

Phrase player_summary(const Review& review, int player, const Phrase& name) {
  Phrase text = describe_performance(session::performance_of(review, player), review.scale, name);
  if (review.luck_and_skill.empty()) return text;
  return text + describe_luck(review.luck_and_skill.at(player).luck, review.scale, name);
}

/// Keeps the replay on the decision of the row under the cursor.
class HighlightsMenu : public MenuLayer {
 public:
  HighlightsMenu(ReplayLayer& replay, const Menu& menu, std::vector<int> steps)
      : MenuLayer([menu](const App&) { return menu; }), replay_(replay), steps_(std::move(steps)) {}

  void update(App& app) override {
    MenuLayer::update(app);
    replay_.go_to(steps_.at(cursor()));
  }

 private:
  ReplayLayer& replay_;
  std::vector<int> steps_;
};

}  // namespace

Phrase describe_best_choice(const Judgement& decision, const Narrator& narrator,
                            const PlayerNames& names) {
  Phrase reasons = explain(decision.reasons, names);
  for (const Claim& claim : decision.reasons) {
    if (reveals_best(claim)) return reasons;
  }
  return phrase("Best: {choice}.", {{"choice", narrator.label(decision.best)}}) + reasons;
}

void open_highlights(App& app, ReplayLayer& replay) {
  const Review& review = replay.review().value();
  const Record& record = replay.record();
  const PlayerNames names = player_names(record.seats);
  Menu menu{phrase("How it went"), {}, {}, Menu::Form::ending};
  if (record.is_finished()) {
    menu.text = phrase("At the end: {outcome}.", {{"outcome", session::outcome_of(record)}});
  }
  std::vector<int> steps;
  const auto add_row = [&](int step, const Phrase& label, const Phrase& help) {
    steps.push_back(step);
    menu.rows.push_back(closing_row(label, help, [&replay, step](App&) { replay.go_to(step); }));
  };
  const auto add = [&](const Judgement* decision, const Phrase& label, const Phrase& summary) {
    if (decision == nullptr) return;
    add_row(
        decision->action_index, label,
        app.game_module().narrator.describe_choice(decision->played, names.at(decision->player)) +
            describe_grade(*decision, review.scale) + summary);
  };
  for (int player = 0; player < std::ssize(names); ++player) {
    if (!is_reviewed(record, player)) continue;
    const session::Performance performance = session::performance_of(review, player);
    const Phrase& name = names[player];
    const Phrase summary =
        describe_performance(performance, review.scale, name) + unit_explanation(review.scale);
    add(performance.finest, phrase("{name}'s best move", {{"name", name}}), summary);
    add(performance.costliest, phrase("{name}'s costliest move", {{"name", name}}), summary);
  }
  add_row(0, phrase("From the start"), phrase("Step through the whole game."));
  app.layers().open<HighlightsMenu>(replay, menu, std::move(steps));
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
  std::vector<Block> blocks{heading(phrase("Slips, the costliest first"))};
  if (slips.empty()) {
    blocks.push_back(paragraph(phrase("There were none. Well played!")));
  } else if (review.scale == Scale::chance) {
    blocks.push_back(paragraph(unit_explanation(review.scale)));
  }
  for (const Judgement* const decision : slips) {
    blocks.push_back(
        paragraph(phrase("Step {number}.", {{"number", decision->action_index + 1}}) +
                  narrator.describe_choice(decision->played, names.at(decision->player)) +
                  describe_grade(*decision, review.scale) +
                  describe_best_choice(*decision, narrator, names)));
  }
  blocks.push_back(heading(phrase("How everyone played")));
  for (int player = 0; player < std::ssize(names); ++player) {
    blocks.push_back(paragraph(player_summary(review, player, names[player])));
  }
  return blocks;
}

}  // namespace slidestop::app

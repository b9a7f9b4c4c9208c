#include "boards/review_report.hpp"

#include <algorithm>

#include "app/core/app.hpp"
#include "app/text/advice.hpp"

namespace slidestop::app {
namespace {

/// A review is about the people, if any played.
bool is_of_interest(const Record& record, int player) {
  return !record.has_person() || record.seats[player].is_person();
}

Phrase standing_of(const Review& review, int player, const Phrase& name) {
  Phrase text = showing_words(session::showing_of(review, player), review.scale, name);
  if (review.shares.empty()) return text;
  return text + luck_words(review.shares.at(player).luck, review.scale, name);
}

/// The board shows the decision of whichever row the cursor is on.
class Highlights : public MenuLayer {
 public:
  Highlights(Replay& replay, const Menu& menu, std::vector<int> steps)
      : MenuLayer([menu](const App&) { return menu; }), replay_(replay), steps_(std::move(steps)) {}

  void settle(App& app) override {
    MenuLayer::settle(app);
    replay_.go_to(steps_.at(cursor()));
  }

 private:
  Replay& replay_;
  std::vector<int> steps_;
};

}  // namespace

Phrase answer_to(const Judgement& decision, const Narrator& narrator, const Cast& cast) {
  Phrase reasons = explain(decision.reasons, cast);
  for (const Claim& claim : decision.reasons) {
    if (names_best(claim)) return reasons;
  }
  return phrase("Best: {choice}.", {{"choice", narrator.label(decision.best)}}) + reasons;
}

void open_highlights(App& app, Replay& replay) {
  const Review& review = replay.review().value();
  const Record& record = replay.record();
  const Cast cast = cast_of(record.seats);
  Menu menu{phrase("How it went"), {}, {}, Menu::Form::ending};
  if (record.is_finished()) {
    menu.text = phrase("At the end: {outcome}.", {{"outcome", session::outcome_of(record)}});
  }
  std::vector<int> steps;
  const auto add_row = [&](int step, const Phrase& label, const Phrase& help) {
    steps.push_back(step);
    menu.rows.push_back(closing_row(label, help, [&replay, step](App&) { replay.go_to(step); }));
  };
  const auto add = [&](const Judgement* decision, const Phrase& label, const Phrase& standing) {
    if (decision == nullptr) return;
    add_row(decision->action_index, label,
            app.kit().narrator.tell_choice(decision->played, cast.at(decision->player)) +
                grading(*decision, review.scale) + standing);
  };
  for (int player = 0; player < std::ssize(cast); ++player) {
    if (!is_of_interest(record, player)) continue;
    const session::Showing showing = session::showing_of(review, player);
    const Phrase& name = cast[player];
    const Phrase standing =
        showing_words(showing, review.scale, name) + meaning_of_amounts(review.scale);
    add(showing.finest, phrase("{name}'s best move", {{"name", name}}), standing);
    add(showing.costliest, phrase("{name}'s costliest move", {{"name", name}}), standing);
  }
  add_row(0, phrase("From the start"), phrase("Step through the whole game."));
  app.layers().open<Highlights>(replay, menu, std::move(steps));
}

std::vector<Block> Replay::report(const App& app) const {
  const Review& review = review_.value();
  const Narrator& narrator = app.kit().narrator;
  const Cast cast = cast_of(record_.seats);

  std::vector<const Judgement*> slips;
  for (const Judgement& decision : review.decisions) {
    if (session::is_slip(decision) && is_of_interest(record_, decision.player)) {
      slips.push_back(&decision);
    }
  }
  std::ranges::stable_sort(slips, std::greater(), &Judgement::loss);
  std::vector<Block> blocks{heading(phrase("Slips, the costliest first"))};
  if (slips.empty()) {
    blocks.push_back(paragraph(phrase("There were none. Well played!")));
  } else if (review.scale == Scale::chance) {
    blocks.push_back(paragraph(meaning_of_amounts(review.scale)));
  }
  for (const Judgement* const decision : slips) {
    blocks.push_back(paragraph(phrase("Step {number}.", {{"number", decision->action_index + 1}}) +
                               narrator.tell_choice(decision->played, cast.at(decision->player)) +
                               grading(*decision, review.scale) +
                               answer_to(*decision, narrator, cast)));
  }
  blocks.push_back(heading(phrase("How everyone played")));
  for (int player = 0; player < std::ssize(cast); ++player) {
    blocks.push_back(paragraph(standing_of(review, player, cast[player])));
  }
  return blocks;
}

}  // namespace slidestop::app

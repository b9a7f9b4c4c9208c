// The window with which a review opens: three cards for each person, played out on the board.

#include <algorithm>
#include <utility>

#include "app/text/advice.hpp"
#include "boards/review_report.hpp"
#include "menus/menus.hpp"
#include "session/exercises.hpp"
#include "session/habits.hpp"

namespace slidestop::app {
namespace {

struct Card {
  enum class Kind : std::uint8_t { best_move, mistake, second_try, no_mistakes, whole_game, done };
  Kind kind = Kind::whole_game;
  int player = 0;
  const Judgement* decision = nullptr;  ///< Points into the replay's review.
};

/// The costliest mistake, but one that shows on the board at once counts as three times its cost.
const Judgement* mistake_to_show(const Review& review, int player) {
  const auto weight = [](const Judgement& decision) {
    const bool is_plain = decision.slip == Slip::missed_win ||
                          decision.slip == Slip::missed_block ||
                          decision.slip == Slip::rolled_too_long;
    return decision.loss * (is_plain ? 3 : 1);
  };
  const Judgement* worst = nullptr;
  for (const Judgement& decision : review.decisions) {
    if (decision.player != player || decision.forced ||
        !session::is_notable_loss(decision, review.scale))
      continue;
    if (worst == nullptr || weight(decision) > weight(*worst)) worst = &decision;
  }
  return worst;
}

std::vector<Card> cards_of(const Record& record, const Review& review) {
  using enum Card::Kind;
  std::vector<Card> cards;
  for (int player = 0; player < std::ssize(record.seats); ++player) {
    if (!is_reviewed(record, player)) continue;
    const session::Performance performance = session::performance_of(review, player);
    if (performance.decisions == 0) continue;
    const Judgement* const worst = mistake_to_show(review, player);
    if (performance.finest != nullptr) cards.push_back({best_move, player, performance.finest});
    if (worst == nullptr) {
      cards.push_back({no_mistakes, player});
      continue;
    }
    cards.push_back({mistake, player, worst});
    if (!is_resignation(worst->played)) cards.push_back({second_try, player, worst});
  }
  cards.push_back({whole_game});
  cards.push_back({done});
  return cards;
}

class CoachCards final : public MenuLayer {
 public:
  explicit CoachCards(ReplayLayer& replay)
      : MenuLayer([this](const App& app) { return build(app); }),
        replay_(replay),
        cards_(cards_of(replay.record(), replay.review().value())) {}

  void update(App& app) override {
    MenuLayer::update(app);
    const Card& card = cards_.at(cursor());
    if (card.kind == Card::Kind::no_mistakes || card.kind == Card::Kind::done)
      return replay_.go_to(replay_.record().history.size());
    const int index = card.decision != nullptr ? card.decision->action_index : 0;
    const bool is_played = card.kind == Card::Kind::best_move || card.kind == Card::Kind::mistake;
    is_played ? replay_.play_out(index) : replay_.go_to(index);
  }

  /// The cards are the review as far as the player has seen it, so Esc leaves all of it.
  void back(App& app) override { app.layers().close(replay_); }

 private:
  Menu build(const App& app) {
    const Record& record = replay_.record();
    Menu menu{phrase("How it went"), {}, {}, Menu::Form::cards};
    for (const Card& card : cards_) {
      const bool begins_section =
          menu.rows.empty() || cards_[menu.rows.size() - 1].player != card.player;
      menu.rows.push_back(row_for(app, card));
      if (begins_section && card.kind < Card::Kind::whole_game) {
        menu.rows.back().look.section = shown_name(record.seats[card.player]);
        menu.rows.back().look.portrait = portraits_of(app, record.seats).at(card.player);
      }
    }
    menu.shortcuts = {figures_shortcut(),
                      {U'v', "review", {}, phrase("read the whole review"), [this](App& task_app) {
                         show_page(task_app, phrase("The coach's review"),
                                   replay_.report(task_app));
                       }}};
    return menu;
  }

  Row row_for(const App& app, const Card& card) {
    const History& history = replay_.record().history;
    const Narrator& narrator = app.game_module().narrator;
    const PlayerNames names = player_names(replay_.record().seats);
    // Enter alone leads through the cards and out, past the whole game.
    const AppTask next_card = [this](App&) {
      set_cursor(cursor() + (cards_.at(cursor() + 1).kind == Card::Kind::whole_game ? 2 : 1));
    };
    if (card.decision == nullptr) return row_for_game(app, card, next_card);
    const int index = card.decision->action_index;
    switch (card.kind) {
      case Card::Kind::best_move: {
        const Position& after = history.positions()[index + 1];
        const Phrase praise = is_over(after) ? narrator.describe_ending(after, names)
                                             : phrase("That was the best choice.");
        return {phrase("Your best move"),
                narrator.describe_choice(card.decision->played, names.at(card.player)) + praise +
                    figures_for(app, card),
                next_card};
      }
      case Card::Kind::mistake: {
        // Of two choices, the better one is no secret. Of more, it is left for the second try.
        Reasons reasons = card.decision->reasons;
        if (choices_of(history.positions()[index]).size() > 2)
          reasons = session::without_answer(reasons);
        reasons.resize(std::min<std::size_t>(reasons.size(), 1));
        return {session::is_slip(*card.decision) ? phrase("Oops") : phrase("Almost"),
                narrator.describe_choice(card.decision->played, names.at(card.player)) +
                    (reasons.empty() ? phrase("There was a better choice.")
                                     : narrator.explain_briefly(reasons, names)) +
                    figures_for(app, card),
                next_card};
      }
      case Card::Kind::second_try:
        return {phrase("Try it again"), phrase("Can you find something better?"),
                [this, index, next_card, played = card.decision->played](App& task_app) {
                  next_card(task_app);
                  const Record& record = replay_.record();
                  start_second_try(task_app, record.history.positions()[index], record.seats,
                                   played);
                }};
      default: return row_for_game(app, card, next_card);
    }
  }

  Row row_for_game(const App& app, const Card& card, const AppTask& next_card) {
    if (card.kind == Card::Kind::no_mistakes)
      return {phrase("No mistakes"), phrase("Well played!") + figures_for(app, card), next_card};
    if (card.kind == Card::Kind::done)
      return {phrase("Done"), phrase("Good luck in the next game!"),
              [this](App& task_app) { back(task_app); }};
    return closing_row(phrase("The whole game"), phrase("Step through the whole game."),
                       [&replay = replay_](App&) { replay.go_to(0); });
  }

  Phrase figures_for(const App& app, const Card& card) const {
    if (!app.preferences().profile().shows_figures) return {};
    const Review& review = replay_.review().value();
    if (card.kind == Card::Kind::mistake) {
      return phrase("Its cost: {amount}.",
                    {{"amount", amount(card.decision->loss, review.scale)}}) +
             unit_explanation(review.scale);
    }
    return describe_performance(session::performance_of(review, card.player), review.scale,
                                shown_name(replay_.record().seats[card.player]));
  }

  ReplayLayer& replay_;
  std::vector<Card> cards_;
};

}  // namespace

void open_coach_cards(App& app, ReplayLayer& replay) { app.layers().open<CoachCards>(replay); }

}  // namespace slidestop::app

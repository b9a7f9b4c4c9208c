// The Statistics page.

#include <fmt/format.h>

#include <cmath>

#include "menus.hpp"

namespace slidestop::app {
namespace {

using TableRows = std::vector<std::vector<Phrase>>;

Phrase number_cell(long number) { return verbatim(fmt::to_string(number)); }

std::vector<Phrase> tally_headings(const Phrase& first) {
  return {first, phrase("Played"), phrase("Won"), phrase("Drawn"), phrase("Lost")};
}

std::vector<Phrase> tally_row(const Phrase& name, const session::Tally& tally) {
  return {name, number_cell(tally.played), number_cell(tally.won), number_cell(tally.drawn),
          number_cell(tally.lost)};
}

/// Tells a player apart from a member of the household who has the same name.
Phrase label_of(const Seat& player, bool is_earlier) {
  const Phrase name = shown_name(player);
  if (player.kind() == SeatKind::remote) return phrase("{name} (guest)", {{"name", name}});
  return is_earlier ? phrase("{name} (earlier)", {{"name", name}}) : name;
}

Block everyone_table(std::span<const session::Career> careers) {
  TableRows rows{tally_headings(phrase("Everyone"))};
  rows.front().push_back(phrase("Best streak"));
  for (const session::Career& career : careers) {
    rows.push_back(tally_row(label_of(career.person, career.is_earlier), career.tally));
    rows.back().push_back(number_cell(career.best_streak));
  }
  return table(rows);
}

/// Rivals come in the order of the ladder, and then the levels.
void add_opponents(std::vector<Block>& blocks, const session::Career& career, bool people) {
  std::vector<session::HeadToHead> opponents = career.opponents;
  std::ranges::stable_sort(opponents, {}, [](const session::HeadToHead& met) {
    return met.opponent.rung().value_or(rival_count);
  });
  TableRows rows{tally_headings(people ? phrase("Head to head") : phrase("Against"))};
  for (const auto& [opponent, tally, is_earlier] : opponents) {
    if (opponent.is_person() == people)
      rows.push_back(tally_row(label_of(opponent, is_earlier), tally));
  }
  if (rows.size() > 1) blocks.push_back(table(rows));
}

Block results_chart(const std::vector<double>& scores) {
  const auto latest = std::span(scores).last(std::min<std::size_t>(scores.size(), 10));
  return {.kind = Block::Kind::chart,
          .text = phrase("Each bar is a game, and a tall one is a win.") +
                  plural("You won {won} of your last {count} game.",
                         "You won {won} of your last {count} games.", std::ssize(latest),
                         {{"won", std::ranges::count(latest, 1.0)}}),
          .values = scores,
          .are_results = true};
}

Block own_summary(const App& app, const session::Career& career) {
  Phrase text = plural("{name} has finished {count} game.", "{name} has finished {count} games.",
                       career.tally.played, {{"name", shown_name(own_seat(app))}});
  text += phrase("Stars on the ladder: {stars} of {all}.",
                 {{"stars", career.star_count()}, {"all", 3 * rival_count}});
  if (career.streak > 1) {
    text += plural("You have won {count} game in a row.", "You have won {count} games in a row.",
                   career.streak);
  }
  if (career.best_solo) {
    text += plural("Your best solo game took {count} turn.",
                   "Your best solo game took {count} turns.", *career.best_solo);
  }
  return {.text = text, .portrait = portrait_of(app, own_seat(app))};
}

Block rating_chart(const session::Career& career) {
  return {.kind = Block::Kind::chart,
          .text = phrase("Your rating is {rating}, give or take {doubt}.",
                         {{"rating", std::lround(career.rating.value)},
                          {"doubt", std::lround(2 * career.rating.deviation)}}),
          .values = career.ratings};
}

void open_statistics(App& app) {
  const std::vector<session::Career> careers = careers_of(app, app.game());
  const session::Career own =
      session::career_of(app.preferences().profile(), careers, app.game_module().tutor);
  std::vector<Block> blocks{own_summary(app, own)};
  if (own.scores.size() > 1) blocks.push_back(results_chart(own.scores));
  add_opponents(blocks, own, false);
  add_opponents(blocks, own, true);
  if (app.preferences().profile().shows_rating && !own.ratings.empty())
    blocks.push_back(rating_chart(own));
  blocks.push_back(careers.empty() ? paragraph(phrase("Finish a game, and it will show here."))
                                   : everyone_table(careers));
  blocks.push_back(paragraph(
      phrase("Practice games are left out.") +
      (fewest_players(app.game()) == 1 ? phrase("A solo game counts only as played.") : Phrase())));
  show_page(app, phrase("Statistics"), blocks);
}

}  // namespace

std::vector<session::Career> careers_of(const App& app, Game game) {
  return session::careers_in(session::counted_games(app.library().games()),
                             app.preferences().household(), app.module_of(game).tutor);
}

session::Career career_of(const App& app, const session::Profile& profile) {
  return session::career_of(profile, careers_of(app, app.game()), app.game_module().tutor);
}

session::Career own_career(const App& app) { return career_of(app, app.preferences().profile()); }

void show_statistics(App& app) { app.library().with_games(open_statistics); }

}  // namespace slidestop::app

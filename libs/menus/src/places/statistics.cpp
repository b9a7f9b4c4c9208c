// The pages of statistics and badges.

#include <cmath>

#include "ways.hpp"

namespace slidestop::menus {
namespace {

using wording::Block;
using TableRows = std::vector<std::vector<Phrase>>;

Phrase figure(long number) { return verbatim(std::to_string(number)); }

std::vector<Phrase> tally_headings(const Phrase& first) {
  return {first, phrase("Played"), phrase("Won"), phrase("Drawn"), phrase("Lost")};
}

std::vector<Phrase> tally_row(const Phrase& name, const play::Tally& tally) {
  return {name, figure(tally.played), figure(tally.won), figure(tally.drawn), figure(tally.lost)};
}

Block everyone_table(std::span<const play::Career> careers) {
  TableRows rows{tally_headings(phrase("Name"))};
  rows.front().push_back(phrase("Best streak"));
  for (const play::Career& career : careers) {
    rows.push_back(tally_row(shown_name(Seat{career.name}), career.tally));
    rows.back().push_back(figure(career.best_streak));
  }
  return wording::table(rows);
}

void add_opponents(std::vector<Block>& blocks, const play::Career& career, bool people) {
  TableRows rows{tally_headings(people ? phrase("Head to head") : phrase("Against"))};
  for (const play::Encounters& met : career.opponents) {
    if (met.opponent.is_person() == people)
      rows.push_back(tally_row(shown_name(met.opponent), met.tally));
  }
  if (rows.size() > 1) blocks.push_back(wording::table(rows));
}

/// The share of the last ten games that was won, after each game.
Block form_chart(const std::vector<double>& scores) {
  constexpr std::size_t span = 10;
  Block chart{Block::Kind::chart};
  double sum = 0;
  for (std::size_t game = 0; game < scores.size(); ++game) {
    sum += scores[game] - (game >= span ? scores[game - span] : 0);
    chart.values.push_back(sum / static_cast<double>(std::min(game + 1, span)));
  }
  chart.text = phrase("Games won, over time. Lately it is {share}.",
                      {{"share", percentage(chart.values.back())}});
  return chart;
}

void add_own_story(std::vector<Block>& blocks, const play::Career& career, bool shows_rating) {
  blocks.push_back(wording::heading(shown_name(Seat{career.name})));
  Phrase text = plural("You have won {count} game in a row.",
                       "You have won {count} games in a row.", career.streak);
  if (career.streak < 2) text = {};
  if (career.best_solo) {
    text += plural("Your best solo game took {count} turn.",
                   "Your best solo game took {count} turns.", *career.best_solo);
  }
  if (!text.empty()) blocks.push_back(wording::paragraph(text));
  add_opponents(blocks, career, false);
  add_opponents(blocks, career, true);
  if (career.scores.size() > 1) blocks.push_back(form_chart(career.scores));
  if (!shows_rating || career.ratings.empty()) return;
  blocks.push_back({.kind = Block::Kind::chart,
                    .text = phrase("Your rating is {rating}, give or take {doubt}.",
                                   {{"rating", std::lround(career.rating.value)},
                                    {"doubt", std::lround(2 * career.rating.deviation)}}),
                    .values = career.ratings});
}

void open_statistics(App& app) {
  const std::vector<play::Career> careers = careers_of(app, app.game());
  const play::Career own = play::career_of(app.profile(), careers, app.kit().tutor);
  std::vector<Block> blocks{
      careers.empty() ? wording::paragraph(phrase("Finish a game, and it will show here."))
                      : everyone_table(careers)};
  if (own.tally.played > 0) add_own_story(blocks, own, app.profile().shows_rating);
  blocks.push_back(wording::paragraph(phrase("Practice games are left out.")));
  show_page(app, phrase("Statistics"), blocks);
}

void open_badges(App& app) {
  const std::vector<play::Doings> doings = doings_of(app, app.profile(), app.games());
  std::vector<Block> earned;
  std::vector<Block> to_come;
  for (const play::Badge& badge : play::badges_for(doings)) {
    (badge.earned ? earned : to_come)
        .push_back({.kind = Block::Kind::badge,
                    .text = badge.name,
                    .detail = badge.how,
                    .earned = badge.earned});
  }
  std::vector<Block> blocks{wording::paragraph(
      phrase("Badges earned: {earned} of {all}.",
             {{"earned", earned.size()}, {"all", earned.size() + to_come.size()}}) +
      plural("You have played on {count} day.", "You have played on {count} days.",
             play::days_played(doings)))};
  blocks.insert(blocks.end(), earned.begin(), earned.end());
  blocks.insert(blocks.end(), to_come.begin(), to_come.end());
  show_page(app, phrase("{name}'s badges", {{"name", shown_name(own_seat(app))}}), blocks);
}

}  // namespace

std::vector<play::Career> careers_of(const App& app, Game game) {
  return play::careers_in(play::counted_games(app.games()), app.household(),
                          app.kit_of(game).tutor);
}

play::Career own_career(const App& app) {
  return play::career_of(app.profile(), careers_of(app, app.game()), app.kit().tutor);
}

std::vector<play::Doings> doings_of(const App& app, const play::Profile& profile,
                                    const std::vector<play::Summary>& games) {
  const std::vector<play::Summary> counted = play::counted_games(games);
  std::vector<play::Doings> doings;
  for (const Game game : all_games) {
    const play::Tutor& tutor = app.kit_of(game).tutor;
    doings.push_back(
        {tutor, play::career_of(profile, play::careers_in(counted, app.household(), tutor), tutor),
         app.household().done_by(profile, game)});
  }
  return doings;
}

void show_statistics(App& app) { app.with_games(open_statistics); }
void show_badges(App& app) { app.with_games(open_badges); }

}  // namespace slidestop::menus

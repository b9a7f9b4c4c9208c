// The results of a finished game: who came where, and what that has earned.

#include <algorithm>
#include <map>
#include <utility>

#include "boards/game_board.hpp"
#include "boards/podium.hpp"
#include "menus/menus.hpp"
#include "rules/rivals.hpp"
#include "rules/start.hpp"

namespace slidestop::app {
namespace {

using Prize = Results::Prize;
using session::Medal;

/// One local person's progress without the game, and with it.
struct Gain {
  int player = 0;
  session::Profile profile;
  std::vector<session::PlayerProgress> before;
  std::vector<session::PlayerProgress> now;
  std::size_t game = 0;

  const session::Career& old_career() const { return before.at(game).career; }
  const session::Career& career() const { return now.at(game).career; }
};

std::vector<Gain> gains_in(const App& app, const Record& record) {
  std::vector<session::Summary> others = app.library().games();
  std::erase_if(others, [&](const session::Summary& game) { return game.id == record.id; });
  std::vector<Gain> gains;
  for (int player = 0; player < std::ssize(record.seats); ++player) {
    const Seat& seat = record.seats[player];
    if (seat.kind() != SeatKind::person) continue;
    const session::Profile* const known = app.preferences().household().find(seat.profile());
    Gain& gain = gains.emplace_back();
    gain.player = player;
    gain.profile = known != nullptr ? *known : session::Profile{seat.profile(), seat.name};
    gain.before = progress_of(app, gain.profile, others);
    gain.now = progress_of(app, gain.profile, app.library().games());
    gain.game = static_cast<std::size_t>(app.game());
  }
  return gains;
}

/// The rival's rung, if the game is between one rival and one local person.
std::optional<int> duel_rung(const Record& record, const std::vector<Gain>& gains) {
  if (record.seats.size() != 2 || gains.size() != 1) return std::nullopt;
  return record.seats[1 - gains.front().player].rung();
}

Phrase why_helped(const Record& record) {
  if (start_of(record.history.start()).value_or(Start{}).has_head_start()) {
    return phrase("A head start counts as help.");
  }
  return record.tips.empty() ? phrase("An undo or the coach counts as help.")
                             : phrase("A tip counts as help.");
}

/// What the first of the missing stars takes.
Phrase next_star_advice(const Record& record, const session::Stars& stars, const Phrase& rival) {
  if (!stars.won) return phrase("Beat {rival} for your first star.", {{"rival", rival}});
  if (!stars.won_unaided) {
    return (stars.won_last ? why_helped(record) : Phrase()) +
           phrase("Win with no help for another star.");
  }
  if (stars.won_twice_running) return {};
  return stars.won_last ? phrase("Win the next game against {rival} too, for the last star.",
                                 {{"rival", rival}})
                        : phrase("Win two in a row for the last star.");
}

void add_stars(const Record& record, const Gain& gain, int rung, Results& results) {
  using session::Stars;
  const auto add = [&](const Phrase& label, bool Stars::*star) {
    Prize prize{label};
    if (gain.career().stars.at(rung).*star) prize.state = Prize::State::won_now;
    if (gain.old_career().stars.at(rung).*star) prize.state = Prize::State::won_before;
    results.prizes.push_back(prize);
  };
  add(phrase("A win"), &Stars::won);
  add(phrase("No help"), &Stars::won_unaided);
  add(phrase("Two in a row"), &Stars::won_twice_running);
  results.note = next_star_advice(record, gain.career().stars.at(rung), rival_name(rung));
}

void add_medals(const Record& record, int par, Results& results) {
  const bool counts =
      record.winning_player() && session::credit_of(record) == session::Credit::clean;
  const Medal best = session::medal_for(record.history.turns_ended(), par);
  const auto add = [&](Medal medal, int turns) {
    const Phrase label = turns == 0 ? medal_name(medal)
                                    : plural("{medal}: {count} turn", "{medal}: {count} turns",
                                             turns, {{"medal", medal_name(medal)}});
    results.prizes.push_back(
        {label, counts && medal <= best ? Prize::State::won_now : Prize::State::missed, medal});
  };
  add(Medal::bronze, 0);
  add(Medal::silver, session::turns_for_silver(par));
  add(Medal::gold, par);
  results.note = counts ? plural("Gold takes {count} turn, as Master does.",
                                 "Gold takes {count} turns, as Master does.", par)
                        : phrase("A medal is for finishing your first go with no help.");
}

void add_ladder_progress(const App& app, const Gain& gain, bool is_alone, Results& results) {
  const Phrase name = results.players.at(gain.player).name;
  const int stars = gain.career().star_count() - gain.old_career().star_count();
  if (stars > 0 && results.prizes.empty()) {
    results.note += plural("{name} earns {count} star!", "{name} earns {count} stars!", stars,
                           {{"name", name}});
  }
  if (const int rung = gain.career().next_rung; rung > gain.old_career().next_rung) {
    results.rewards.push_back(
        {is_alone ? phrase("New rival") : phrase("New rival for {name}", {{"name", name}}),
         rival_name(rung),
         app.game_module().narrator.rival_style(rung),
         {},
         rival_ids.at(rung)});
  }
}

/// A badge that several people have earned is shown once.
void add_badges(const std::vector<Gain>& gains, Results& results) {
  std::map<std::string_view, std::vector<Phrase>> earners;
  for (const Gain& gain : gains) {
    for (const session::Badge& badge : new_badges(gain.before, gain.now)) {
      if (!earners.contains(badge.picture))
        results.rewards.push_back({phrase("New badge"), badge.name, badge.how, badge.picture});
      earners[badge.picture].push_back(results.players.at(gain.player).name);
    }
  }
  for (Results::Reward& reward : results.rewards) {
    if (gains.size() == 1 || reward.badge.empty()) continue;
    reward.heading = phrase("New badge for {name}", {{"name", all_of(earners[reward.badge])}});
  }
}

Results results_of(const App& app, const GameBoard& board, const std::vector<Gain>& gains) {
  const Record& record = board.record();
  Results results{placed_players(record, app.game_module().narrator)};
  const std::vector<std::string> portraits = portraits_of(app, record.seats);
  for (std::size_t seat = 0; seat < portraits.size(); ++seat) {
    results.players[seat].portrait = portraits[seat];
    if (const auto winner = record.winning_player())
      results.players[seat].face =
          face_after_game(record.seats[seat], std::cmp_equal(*winner, seat));
    if (const auto score = board.score()) results.players[seat].wins = score->at(seat);
  }

  const bool is_practice =
      record.has_person() && session::credit_of(record) == session::Credit::practice;
  const std::optional<int> rung = duel_rung(record, gains);
  if (const std::optional<int> par = app.library().par(record.daily)) {
    add_medals(record, *par, results);
    results.table = daily_scores(app, record.daily).rows;
  } else if (is_practice) {
    results.note = phrase("A practice game earns no stars.");
  } else if (rung) {
    add_stars(record, gains.front(), *rung, results);
    if (const auto speech = board.speech(app)) results.speech = speech->text;
  }
  for (const Gain& gain : gains) add_ladder_progress(app, gain, gains.size() == 1, results);
  add_badges(gains, results);

  if (results.prizes.empty()) {
    std::ranges::stable_sort(results.players, {}, &Results::Player::place);
  } else if (rung && gains.front().player == 1) {
    std::ranges::reverse(results.players);
  }
  return results;
}

std::vector<Row> what_next_rows(GameBoard& board, const std::vector<Gain>& gains) {
  const Record& record = board.record();
  std::vector<Row> rows;
  const std::optional<int> rung = duel_rung(record, gains);
  if (rung && record.winning_player() == gains.front().player && *rung + 1 < rival_count) {
    rows.push_back({phrase("Play {rival}", {{"rival", rival_name(*rung + 1)}}),
                    {},
                    [player = gains.front().profile, next = *rung + 1](App& app) {
                      play_rival_as(app, player, next);
                    }});
  }
  rows.push_back({phrase("Rematch"),
                  record.seats.size() > 1 ? phrase("Play again. Someone else goes first.")
                                          : phrase("Play again, with new dice."),
                  [&board](App& app) { board.start_rematch(app); }});
  rows.back().key = U'n';
  rows.push_back({phrase("Ask the coach"), phrase("See where the game turned, and try again."),
                  [&board](App& app) { open_review(app, board.record()); }});
  rows.back().key = U'v';
  rows.push_back(home_row());
  return rows;
}

/// The finished board's other keys work here too.
Shortcuts board_shortcuts(const App& app, GameBoard& board) {
  Shortcuts all = board.shortcuts(app);
  std::erase_if(all, [](const Shortcut& each) { return each.key == U'n' || each.key == U'v'; });
  for (Shortcut& shortcut : all) {
    shortcut.brief = {};
    shortcut.act = [act = shortcut.act](App& task_app) {
      task_app.layers().close_windows();
      act(task_app);
    };
  }
  return all;
}

}  // namespace

void open_results(App& app, GameBoard& board) {
  if (!board.record().is_finished()) return;
  const std::vector<Gain> gains = gains_in(app, board.record());
  Menu menu{cheer(board.record()), {}, what_next_rows(board, gains), Menu::Form::results};
  menu.shortcuts = board_shortcuts(app, board);
  menu.content = results_of(app, board, gains);
  open_menu(app, menu);
}

}  // namespace slidestop::app

#pragma once

#include <string>

#include "app/core/page.hpp"
#include "app/menus/navigation.hpp"
#include "app/online/network.hpp"
#include "session/badges.hpp"
#include "session/challenges.hpp"

// Functions that open the menus and boards, and the helpers that several menus share.

namespace slidestop::app {

Menu game_chooser_menu(const App& app);
Menu home_menu(const App& app);
Shortcuts global_shortcuts(const App& app);

/// Like `start_game`, and shows a note beside the board.
void start_game_with_note(App& app, const Record& record, const Phrase& note);

void open_setup(App& app);
void open_settings(App& app);

void open_ladder(App& app);
void play_rival(App& app, int rung);
void play_rival_as(App& app, const session::Profile& player, int rung);
void play_next_rival(App& app);
void play_fair_game(App& app);
Row rival_row(const App& app, int rung, const session::Career& career);

void open_lessons(App& app);
void start_lesson(App& app, int index);

/// The current puzzle, and how the next is chosen.
struct PuzzleRun {
  enum class Kind : std::uint8_t { list, daily, streak };

  Kind kind = Kind::list;
  int puzzle = 0;
  std::string date{};  ///< The date of a daily puzzle.
  int solved = 0;      ///< Puzzles solved so far in a streak.
  int rung = 0;        ///< The rung of the rival who matches the player's strength.
  std::uint64_t seed = 0;
};

void open_puzzles(App& app);
void open_daily(App& app);
void open_daily_dice(App& app);
inline bool has_daily_game(Game game) { return has_dice(game) && fewest_players(game) == 1; }

/// The home screen's rows for today's challenges.
Row daily_puzzles_row(const App& app);
Row daily_dice_row(const App& app, const session::Career& career);

Phrase medal_name(session::Medal medal);

/// The turns that gold and silver take.
Phrase medal_targets(int par);

/// The household's scores in the daily game, best first. Call it inside `GameLibrary::with_games`.
Block daily_scores(const App& app, const std::string& date);

void start_puzzle(App& app, PuzzleRun run);
void start_second_try(App& app, const Position& position, const std::vector<Seat>& seats,
                      const Action& played);

void open_replay(App& app, const Record& record);
void open_review(App& app, const Record& record);
void open_blank_analysis(App& app);
void open_editor(App& app, const Position& position);

/// Starts a practice game from the position after the record's first `actions` actions.
void play_on_from(App& app, const Record& record, int actions);

/// Marks any unfinished game in the layer stack as helped. Returns false if its table forbids help.
bool mark_open_game_helped(App& app);

void open_host_or_join(App& app);
std::vector<Row> host_and_join_rows();
void open_join(App& app);
void ask_for_code(App& app, const TableRequest& request, const std::string& initial_text);

/// If `server` is null, the table is hosted on this machine.
void open_table_setup(App& app, const net::Address* server);

bool has_remote_seat(const Record& record);

/// Returns false unless the record is an unfinished network game.
bool reconnect_to_table(App& app, const Record& record);

void open_my_games(App& app);
void open_past_games(App& app);
Row continue_row(const session::Summary& game);
void continue_game(App& app, const std::string& path);
void review_last_game(App& app);
void rematch_last_game(App& app);
void ask_where_to_copy(App& app, const Record& record);

/// Saves a game that was played elsewhere, and opens its review. It may first ask who played.
void import_game(App& app, const Record& game);
void ask_for_game_to_import(App& app);

void show_statistics(App& app);
void show_badges(App& app);
void open_habits(App& app);

void ask_who_is_playing(App& app);
void open_profile(App& app);

/// The questions at a start: who is playing, and whether earlier progress is theirs. Of several
/// members, the one who played last is assumed unless `may_choose`.
void greet_player(App& app, bool may_choose, const AppTask& then);

/// Offers the current profile each earlier profile that may be theirs.
void offer_earlier_progress(App& app, const AppTask& then = {});

/// Call it inside `GameLibrary::with_games`.
std::vector<session::Profile> earlier_profiles(const App& app);

/// A row for each animal that a person can have as their portrait.
std::vector<Row> portrait_rows(
    const std::function<void(App&, const std::string& portrait, const Phrase& name)>& choose);
void choose_portrait(App& app, const AppTask& then = {});

/// Call these inside `GameLibrary::with_games`.
std::vector<session::Career> careers_of(const App& app, Game game);
session::Career own_career(const App& app);
session::Career career_of(const App& app, const session::Profile& profile);
std::vector<session::PlayerProgress> progress_of(const App& app, const session::Profile& profile,
                                                 const std::vector<session::Summary>& games);

/// The badges that are earned in `now` but not in `before`.
std::vector<session::Badge> new_badges(std::span<const session::PlayerProgress> before,
                                       std::span<const session::PlayerProgress> now);

/// Marks lessons or puzzles as done and today as a day played, and announces any new badges, which
/// it returns.
std::vector<session::Badge> award_achievements(App& app, const std::vector<std::string>& ids);

bool has_seat_in(const session::Profile& profile, const session::Summary& game);

Row home_row();
Row settings_row();

/// A setting that is on or off.
Row switch_row(const Phrase& label, const Phrase& help, bool is_on,
               const std::function<void(App&, bool)>& set);
Row setting_row(const Phrase& label, const Phrase& help, std::vector<Phrase> options, int option,
                std::function<void(App&, int)> set);

}  // namespace slidestop::app

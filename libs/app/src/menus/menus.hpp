#pragma once

#include <string>

#include "app/core/page.hpp"
#include "app/menus/navigation.hpp"
#include "app/online/network.hpp"
#include "session/badges.hpp"

// The ways from one place in the menus to another, and the few things that several places share.

namespace slidestop::app {

Menu game_chooser_menu(const App& app);
Menu title_menu(const App& app);
Shortcuts global_shortcuts(const App& app);

/// As `start_game`, with something to say beside the board.
void start_game_with_note(App& app, const Record& record, const Phrase& note);

void open_setup(App& app);
void open_settings(App& app);

void open_ladder(App& app);
void play_rival(App& app, int rung);
void play_rival_as(App& app, const session::Profile& player, int rung);
void play_fair_game(App& app);

void open_lessons(App& app);
void start_lesson(App& app, int index);

/// Which puzzles follow one another.
struct PuzzleRun {
  enum class Kind : std::uint8_t { list, daily, streak };

  Kind kind = Kind::list;
  int puzzle = 0;
  std::string date{};  ///< Of a daily one.
  int solved = 0;      ///< So far, in a streak.
  int rung = 0;        ///< Of the rival who gives the player a fair game.
  std::uint64_t seed = 0;
};

void open_puzzles(App& app);
void open_daily(App& app);
void open_daily_dice(App& app);
void start_puzzle(App& app, PuzzleRun run);
void start_second_try(App& app, const Position& position, const std::vector<Seat>& seats,
                      const Action& played);

void open_replay(App& app, const Record& record);
void open_review(App& app, const Record& record);
void open_blank_analysis(App& app);
void open_editor(App& app, const Position& position);

/// Goes on in a practice game after so many of a record's actions.
void play_on_from(App& app, const Record& record, int actions);

/// A game that is waiting under the other layers has now had help. False if its table allows none.
bool mark_open_game_helped(App& app);

void open_host_or_join(App& app);
void open_join(App& app);
void ask_for_code(App& app, const TableRequest& request, const std::string& initial_text);

/// With no server the table is hosted here.
void open_table_setup(App& app, const net::Address* server);

bool has_remote_seat(const Record& record);

/// False for a game that was not being played apart.
bool reconnect_to_table(App& app, const Record& record);

void open_my_games(App& app);
void open_past_games(App& app);
Row continue_row(const session::Summary& game);
void continue_game(App& app, const std::string& path);
void review_last_game(App& app);
void rematch_last_game(App& app);
void ask_where_to_copy(App& app, const Record& record);

void show_statistics(App& app);
void show_badges(App& app);
void open_habits(App& app);

void ask_who_is_playing(App& app);
void switch_player(App& app, const std::string& name);
void open_profile(App& app);
void choose_portrait(App& app);

/// These need `App::with_games`.
std::vector<session::Career> careers_of(const App& app, Game game);
session::Career own_career(const App& app);
session::Career career_of(const App& app, const session::Profile& profile);
std::vector<session::PlayerProgress> progress_of(const App& app, const session::Profile& profile,
                                                 const std::vector<session::Summary>& games);

/// A sentence for each badge that someone has now, and did not have before.
Phrase new_badges(const Phrase& name, std::span<const session::PlayerProgress> before,
                  std::span<const session::PlayerProgress> now);

/// Ticks off a lesson or a puzzle, and today as a day played, and tells of any badge for that.
void award_achievements(App& app, const std::vector<std::string>& ids);

/// The seat of whoever is playing.
Seat own_seat(const App& app);
bool has_seat_in(const session::Profile& profile, const session::Summary& game);

/// A setting that is on or off.
Row switch_row(const Phrase& label, const Phrase& help, bool is_on,
               const std::function<void(App&, bool)>& set);
Row setting_row(const Phrase& label, const Phrase& help, std::vector<Phrase> options, int option,
                std::function<void(App&, int)> set);

}  // namespace slidestop::app

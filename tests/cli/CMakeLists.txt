slidestop_test(cli bot_test.cpp flags_test.cpp initial_game_test.cpp)
slidestop_see_inside(cli-test cli)

slidestop_test(cli-tools
  bot_privacy_test.cpp
  card_test.cpp
  child.cpp
  import_test.cpp
  limits_test.cpp
  match_test.cpp
  player_stats_test.cpp
  position_commands_test.cpp
  tournament_test.cpp
  usage_test.cpp)
slidestop_see_inside(cli-tools-test storage)
string(REPLACE "," "+" sanitizers "${SLIDESTOP_SANITIZE}")
target_compile_definitions(cli-tools-test PRIVATE
                           PROGRAMS_FOLDER="${PROJECT_BINARY_DIR}/bin"
                           IS_SANITIZED=$<BOOL:${sanitizers}>)
add_dependencies(cli-tools-test slide5 cantstop slide5-tui)

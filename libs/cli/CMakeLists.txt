slidestop_library(cli
  USES base os rules engine session i18n storage net app
  SOURCES
    src/arguments.cpp
    src/bot.cpp
    src/bot_command.cpp
    src/exit.cpp
    src/flags/flags.cpp
    src/flags/initial_game.cpp
    src/flags/network_flags.cpp
    src/subprocess.cpp
    src/tools/bot_trial.cpp
    src/tools/command_table.cpp
    src/tools/competition.cpp
    src/tools/dispatch.cpp
    src/tools/entrants.cpp
    src/tools/formatting.cpp
    src/tools/game_saver.cpp
    src/tools/habits.cpp
    src/tools/import.cpp
    src/tools/input_games.cpp
    src/tools/interruption.cpp
    src/tools/match.cpp
    src/tools/page_text.cpp
    src/tools/position_commands.cpp
    src/tools/progress_bar.cpp
    src/tools/records.cpp
    src/tools/review.cpp
    src/tools/simple_commands.cpp
    src/tools/stats.cpp
    src/tools/tournament.cpp)

target_link_libraries(cli PUBLIC nlohmann_json::nlohmann_json)
target_compile_definitions(cli PRIVATE SLIDESTOP_VERSION="${PROJECT_VERSION}")

slidestop_library(commands
  src/apart.cpp
  src/arguments.cpp
  src/bot.cpp
  src/exit.cpp
  src/flags.cpp
  src/opening.cpp
  src/subprocess.cpp)
target_link_libraries(commands PUBLIC net storage PRIVATE words)
target_compile_definitions(commands PRIVATE SLIDESTOP_VERSION="${PROJECT_VERSION}")

# Playing needs none of the rest, so the first start does not wait for it.
slidestop_library(commands-scripts
  src/scripts/answers.cpp
  src/scripts/dispatch.cpp
  src/scripts/entrants.cpp
  src/scripts/game_saver.cpp
  src/scripts/habits.cpp
  src/scripts/interruption.cpp
  src/scripts/json.cpp
  src/scripts/match.cpp
  src/scripts/meeting.cpp
  src/scripts/progress_bar.cpp
  src/scripts/questions.cpp
  src/scripts/records.cpp
  src/scripts/review.cpp
  src/scripts/stats.cpp
  src/scripts/tables.cpp
  src/scripts/tournament.cpp
  src/scripts/usage.cpp)
target_link_libraries(commands-scripts PUBLIC commands engine fmt::fmt
                                       PRIVATE words nlohmann_json::nlohmann_json)
set_source_files_properties(src/scripts/json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

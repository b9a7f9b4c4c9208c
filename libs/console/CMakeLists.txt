slidestop_library(console
  src/arguments.cpp
  src/commands/answers.cpp
  src/commands/bench.cpp
  src/commands/bot.cpp
  src/commands/dispatch.cpp
  src/commands/match.cpp
  src/commands/questions.cpp
  src/commands/review.cpp
  src/commands/solve.cpp
  src/flags.cpp
  src/io/interruption.cpp
  src/io/line_reader.cpp
  src/io/progress_bar.cpp
  src/io/subprocess.cpp
  src/opening.cpp
  src/table.cpp
  src/usage.cpp)
target_link_libraries(console PUBLIC storage PRIVATE engine)
target_compile_definitions(console PRIVATE SLIDESTOP_VERSION="${PROJECT_VERSION}")

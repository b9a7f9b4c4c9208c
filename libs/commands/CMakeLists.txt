slidestop_library(commands
  src/arguments.cpp
  src/bot.cpp
  src/exit.cpp
  src/flags.cpp
  src/opening.cpp
  src/subprocess.cpp)
target_link_libraries(commands PUBLIC storage)
target_compile_definitions(commands PRIVATE SLIDESTOP_VERSION="${PROJECT_VERSION}")

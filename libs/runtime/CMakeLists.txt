slidestop_library(runtime
  src/files.cpp
  src/game_saver.cpp
  src/loop.cpp
  src/pipe.cpp
  src/signals.cpp
  src/thinker.cpp
  src/translate.cpp
  src/worker.cpp)
target_link_libraries(runtime PUBLIC storage PRIVATE controller engine terminal view)

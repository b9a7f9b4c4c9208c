slidestop_library(engine
  src/advice.cpp
  src/engine.cpp
  src/match/level_entrant.cpp
  src/match/match.cpp
  src/match/referee.cpp
  src/match/tally.cpp)
target_link_libraries(engine PUBLIC rules Threads::Threads)

include(src/slide5/sources.cmake)

include(src/cantstop/sources.cmake)

slidestop_optimise(engine)

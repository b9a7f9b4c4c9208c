slidestop_library(engine
  src/advice.cpp
  src/engine.cpp
  src/processor.cpp)
target_link_libraries(engine PUBLIC rules Threads::Threads)

# Playing needs none of these, so the first start does not wait for them.
slidestop_part(engine match
  src/match/computer_entrant.cpp
  src/match/match.cpp
  src/match/ratings.cpp
  src/match/referee.cpp
  src/match/schedule.cpp
  src/match/tally.cpp
  src/match/threads.cpp
  src/match/tournament.cpp)

include(src/slide5/sources.cmake)

include(src/cantstop/sources.cmake)

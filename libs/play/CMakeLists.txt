slidestop_library(play
  src/badges.cpp
  src/career.cpp
  src/challenges.cpp
  src/consent.cpp
  src/contest.cpp
  src/exploration.cpp
  src/habits.cpp
  src/household.cpp
  src/lesson.cpp
  src/new_game.cpp
  src/order.cpp
  src/puzzle.cpp
  src/rating.cpp
  src/session.cpp
  src/summary.cpp)
target_link_libraries(play PUBLIC rules engine)

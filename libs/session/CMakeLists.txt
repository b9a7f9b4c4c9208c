slidestop_library(session
  USES base rules engine
  SOURCES
    src/analysis_session.cpp
    src/badges.cpp
    src/career.cpp
    src/challenges.cpp
    src/game_session.cpp
    src/game_session_online.cpp
    src/habits.cpp
    src/household.cpp
    src/lesson_session.cpp
    src/new_game.cpp
    src/puzzle_session.cpp
    src/rating.cpp
    src/session.cpp
    src/summary.cpp)

slidestop_game(cantstop-tui main.cpp)

slidestop_game(slide5-tui main.cpp)

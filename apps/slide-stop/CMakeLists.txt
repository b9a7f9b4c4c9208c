slidestop_game(slide-stop main.cpp)

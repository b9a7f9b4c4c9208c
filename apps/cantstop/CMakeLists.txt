slidestop_program(cantstop main.cpp)
slidestop_see_inside(cantstop cantstop-game)

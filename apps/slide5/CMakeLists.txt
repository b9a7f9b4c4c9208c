slidestop_program(slide5 main.cpp)
slidestop_see_inside(slide5 slide5-game)

slidestop_tool(slide5-puzzles main.cpp)
slidestop_see_inside(slide5-puzzles engine)

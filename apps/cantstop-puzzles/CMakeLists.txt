slidestop_tool(cantstop-puzzles main.cpp)
slidestop_see_inside(cantstop-puzzles engine)

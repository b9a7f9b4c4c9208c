slidestop_tool(cantstop-card main.cpp search.cpp trials.cpp)
slidestop_see_inside(cantstop-card engine)

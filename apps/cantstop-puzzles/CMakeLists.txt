slidestop_tool(cantstop-puzzles main.cpp)
target_link_libraries(cantstop-puzzles PRIVATE cantstop-internals)

slidestop_tool(slide5-puzzles main.cpp)
target_link_libraries(slide5-puzzles PRIVATE slide5-internals)

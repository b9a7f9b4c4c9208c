slidestop_program(cantstop-tui main.cpp)
target_link_libraries(cantstop-tui PRIVATE tui)

slidestop_program(slide5-tui main.cpp)
target_link_libraries(slide5-tui PRIVATE tui)

slidestop_program(slide-stop main.cpp)
target_link_libraries(slide-stop PRIVATE tui)

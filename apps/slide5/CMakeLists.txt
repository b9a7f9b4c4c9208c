slidestop_program(slide5 main.cpp)
target_link_libraries(slide5 PRIVATE slide5-scripts)

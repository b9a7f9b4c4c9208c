slidestop_program(cantstop main.cpp)
target_link_libraries(cantstop PRIVATE cantstop-scripts)

# What the two games' programs share.
add_library(tui STATIC launch.cpp)
target_include_directories(tui PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(tui PUBLIC rules PRIVATE console runtime)
slidestop_warnings(tui)

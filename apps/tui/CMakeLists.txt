# The list of games, which the three programs for playing share.
add_library(tui STATIC games.cpp)
target_include_directories(tui PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(tui PUBLIC runtime PRIVATE slide5-screen slide5-plain cantstop-screen cantstop-plain)
slidestop_warnings(tui)

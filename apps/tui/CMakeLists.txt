# The list of games, which the three programs for playing share.
add_library(tui STATIC games.cpp)
target_include_directories(tui PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(tui PUBLIC engine session i18n app runtime PRIVATE slide5-game cantstop-game)
slidestop_warnings(tui)

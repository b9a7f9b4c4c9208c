# The benchmarks of the engines, and of the choice of a fair game.
set(bench ${CMAKE_CURRENT_LIST_DIR})

# Slide-5
slidestop_tool(slide5-check ${bench}/slide5_check.cpp ${bench}/slide5_coach.cpp
               ${bench}/slide5_rivals.cpp ${bench}/../engine/slide5/claim_check.cpp
               ${bench}/../engine/slide5/styles.cpp)
target_link_libraries(slide5-check PRIVATE slide5-internals)
target_include_directories(slide5-check PRIVATE ${bench}/..)

# Can't Stop
file(GLOB cantstop_check_sources CONFIGURE_DEPENDS ${bench}/cantstop_*.cpp)
slidestop_tool(cantstop-check ${cantstop_check_sources})
target_link_libraries(cantstop-check PRIVATE cantstop-internals)
target_include_directories(cantstop-check PRIVATE ${bench}/..)

# Both games
slidestop_tool(fair-game-check ${bench}/fair_game.cpp)
target_link_libraries(fair-game-check PRIVATE engine play)
target_include_directories(fair-game-check PRIVATE ${bench}/..)

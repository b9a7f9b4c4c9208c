# Slide-5
slidestop_tool(slide5-check slide5_check.cpp slide5_coach.cpp
               slide5_rivals.cpp ../engine/slide5/claim_check.cpp
               ../engine/slide5/styles.cpp)
slidestop_see_inside(slide5-check engine)
target_include_directories(slide5-check PRIVATE ..)

# Can't Stop
file(GLOB cantstop_check_sources CONFIGURE_DEPENDS cantstop_*.cpp)
slidestop_tool(cantstop-check ${cantstop_check_sources})
slidestop_see_inside(cantstop-check engine)
target_include_directories(cantstop-check PRIVATE ..)

# Both games
slidestop_tool(simd-bench simd_bench.cpp)
slidestop_see_inside(simd-bench engine)

slidestop_tool(library-bench library_bench.cpp)
target_link_libraries(library-bench PRIVATE engine fmt::fmt)

slidestop_tool(fair-game-check fair_game.cpp)
slidestop_see_inside(fair-game-check session)
target_link_libraries(fair-game-check PRIVATE tui)

# Files
slidestop_tool(storage-bench storage_bench.cpp)
slidestop_see_inside(storage-bench storage)
target_include_directories(storage-bench PRIVATE ..)

# The network
slidestop_tool(net-load net_load.cpp)
slidestop_see_inside(net-load net)
target_include_directories(net-load PRIVATE ..)

# Screens
if(TARGET harness)
  slidestop_tool(screen-bench screen_bench.cpp screen_footprint.cpp screen_kills.cpp
                              screen_monkey.cpp screen_times.cpp)
  target_link_libraries(screen-bench PRIVATE harness)
endif()

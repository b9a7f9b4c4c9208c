# Slide-5
slidestop_tool(slide5-check slide5_check.cpp ../engine/slide5/reason_check.cpp)
target_link_libraries(slide5-check PRIVATE slide5-internals)
target_include_directories(slide5-check PRIVATE ..)

# Can't Stop
slidestop_tool(cantstop-check cantstop_check.cpp cantstop_coach.cpp cantstop_exact.cpp
               cantstop_skill.cpp cantstop_strength.cpp)
target_link_libraries(cantstop-check PRIVATE cantstop-internals)
target_include_directories(cantstop-check PRIVATE ..)

# Files
slidestop_tool(storage-bench storage_bench.cpp)
target_link_libraries(storage-bench PRIVATE storage)

# Screens
if(TARGET harness)
  slidestop_tool(screen-bench screen_bench.cpp screen_footprint.cpp screen_kills.cpp
                              screen_monkey.cpp screen_times.cpp)
  target_link_libraries(screen-bench PRIVATE harness)
endif()

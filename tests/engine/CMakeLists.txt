add_subdirectory(slide5)

add_subdirectory(cantstop)

slidestop_test(match match_test.cpp tournament_test.cpp)
target_link_libraries(match-test PRIVATE engine)

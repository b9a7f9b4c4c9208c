add_subdirectory(slide5)

add_subdirectory(cantstop)

slidestop_test(match match_test.cpp tournament_test.cpp)
slidestop_see_inside(match-test engine)

slidestop_test(simd simd_test.cpp)
slidestop_see_inside(simd-test engine)

slidestop_test(cantstop-engine engine_test.cpp levels_test.cpp master_test.cpp puzzles_test.cpp
               reasons_test.cpp review_test.cpp rivals_test.cpp solver_test.cpp turn_test.cpp)
slidestop_see_inside(cantstop-engine-test engine)

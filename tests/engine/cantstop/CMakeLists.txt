slidestop_test(cantstop-engine engine_test.cpp levels_test.cpp master_test.cpp puzzles_test.cpp
               reasons_test.cpp review_test.cpp rivals_test.cpp solver_test.cpp turn_test.cpp)
target_link_libraries(cantstop-engine-test PRIVATE cantstop-internals fmt::fmt)
# The plain solvers that these tests check against are in the tests' own code.
target_compile_options(cantstop-engine-test PRIVATE -O1)

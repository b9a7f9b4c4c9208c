slidestop_test(slide5-engine coach_test.cpp levels_test.cpp perfect_test.cpp plain_solver.cpp
               puzzles_test.cpp reason_check.cpp search_test.cpp solver_test.cpp table_test.cpp
               test_tables.cpp)
target_link_libraries(slide5-engine-test PRIVATE slide5-internals fmt::fmt)
# The plain solver that these tests check against is in the tests' own code.
target_compile_options(slide5-engine-test PRIVATE -O1)

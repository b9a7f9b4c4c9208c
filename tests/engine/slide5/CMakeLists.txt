slidestop_test(slide5-engine claim_check.cpp coach_test.cpp levels_test.cpp perfect_test.cpp
               plain_solver.cpp puzzles_test.cpp rivals_test.cpp search_test.cpp
               solve_limits_test.cpp solver_test.cpp study_test.cpp styles.cpp table_test.cpp
               test_tables.cpp)
target_link_libraries(slide5-engine-test PRIVATE slide5-internals fmt::fmt)
# The plain solver that these tests check against is in the tests' own code.
target_compile_options(slide5-engine-test PRIVATE -O1)

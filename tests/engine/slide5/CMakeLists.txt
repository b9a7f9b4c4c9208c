slidestop_test(slide5-engine claim_check.cpp coach_test.cpp levels_test.cpp perfect_test.cpp
               reference_solver.cpp puzzles_test.cpp rivals_test.cpp search_test.cpp
               solve_limits_test.cpp solver_test.cpp study_test.cpp styles.cpp table_test.cpp
               test_tables.cpp)
slidestop_see_inside(slide5-engine-test engine)

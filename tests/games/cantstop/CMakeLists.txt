slidestop_test(cantstop-game board_test.cpp controls_test.cpp editor_test.cpp lessons_test.cpp
                             narration_test.cpp teaching_test.cpp)
target_link_libraries(cantstop-game-test PRIVATE drivers)
slidestop_see_inside(cantstop-game-test cantstop-game)

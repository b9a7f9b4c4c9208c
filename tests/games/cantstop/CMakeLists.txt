slidestop_test(cantstop-room board_test.cpp controls_test.cpp editor_test.cpp lessons_test.cpp
                             teaching_test.cpp words_test.cpp)
target_link_libraries(cantstop-room-test PRIVATE drivers)

slidestop_test(cantstop-tutor lessons_test.cpp words_test.cpp)
target_link_libraries(cantstop-tutor-test PRIVATE cantstop-tutor)

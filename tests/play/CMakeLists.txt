slidestop_test(play career_test.cpp consent_test.cpp contest_test.cpp exercises_test.cpp)
target_link_libraries(play-test PRIVATE play)

slidestop_test(session career_test.cpp exercises_test.cpp game_session_test.cpp online_test.cpp)
slidestop_see_inside(session-test session)

slidestop_test(os os_test.cpp)
slidestop_see_inside(os-test os)

slidestop_test(runtime household_test.cpp system_services_test.cpp)
slidestop_see_inside(runtime-test runtime tui)

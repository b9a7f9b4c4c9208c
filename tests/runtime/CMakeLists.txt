slidestop_test(runtime system_services_test.cpp)
slidestop_see_inside(runtime-test runtime tui)

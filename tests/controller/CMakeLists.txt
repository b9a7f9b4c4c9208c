slidestop_test(controller keys_test.cpp one_press_test.cpp pace_test.cpp random_input_test.cpp)
target_link_libraries(controller-test PRIVATE drivers)

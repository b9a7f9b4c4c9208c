slidestop_test(controller first_steps_test.cpp keys_test.cpp one_press_test.cpp pace_test.cpp
               random_input_test.cpp)
target_link_libraries(controller-test PRIVATE drivers)

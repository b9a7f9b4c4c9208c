slidestop_test(storage
  archive_test.cpp
  file_systems_test.cpp
  game_file_test.cpp
  household_test.cpp
  record_by_hand_test.cpp
  record_test.cpp
  save_queue_test.cpp
  settings_test.cpp
  tables_test.cpp)
slidestop_see_inside(storage-test storage)
target_link_libraries(storage-test PRIVATE ${CMAKE_DL_LIBS})

slidestop_test(storage
  archive_test.cpp
  bookmark_test.cpp
  file_systems_test.cpp
  game_file_test.cpp
  household_test.cpp
  record_by_hand_test.cpp
  record_test.cpp
  save_queue_test.cpp
  settings_test.cpp
  tables_test.cpp)
target_link_libraries(storage-test PRIVATE storage ${CMAKE_DL_LIBS})
target_include_directories(storage-test PRIVATE ${PROJECT_SOURCE_DIR}/libs/storage/src)

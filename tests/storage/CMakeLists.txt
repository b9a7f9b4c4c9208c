slidestop_test(storage
  archive_test.cpp
  progress_test.cpp
  record_test.cpp
  save_slot_test.cpp
  settings_test.cpp
  statistics_test.cpp)
target_link_libraries(storage-test PRIVATE storage)

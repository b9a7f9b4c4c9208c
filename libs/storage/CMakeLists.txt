slidestop_library(storage
  USES base os rules engine session
  SOURCES
    src/archive.cpp
    src/date.cpp
    src/document.cpp
    src/folders.cpp
    src/game_file.cpp
    src/journal.cpp
    src/profiles.cpp
    src/progress.cpp
    src/record_actions.cpp
    src/record_file.cpp
    src/record_reader.cpp
    src/record_writer.cpp
    src/save_queue.cpp
    src/seat_text.cpp
    src/settings.cpp
    src/summaries.cpp
    src/summary_cache.cpp
    src/tables.cpp)

find_package(Iconv REQUIRED)
target_link_libraries(storage PRIVATE Iconv::Iconv)

slidestop_library(storage
  USES base os rules engine session
  SOURCES
    src/archive.cpp
    src/document_file.cpp
    src/folders.cpp
    src/game_file.cpp
    src/journal.cpp
    src/profiles.cpp
    src/progress.cpp
    src/record_file.cpp
    src/save_order.cpp
    src/save_queue.cpp
    src/settings.cpp
    src/summaries.cpp
    src/summary_cache.cpp
    src/tables.cpp)

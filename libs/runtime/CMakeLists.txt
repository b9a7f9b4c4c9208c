slidestop_library(runtime
  USES base os rules engine session i18n storage net app controller view curses plain cli
  SOURCES
    src/ask_engine.cpp
    src/curses_front_end.cpp
    src/engine_worker.cpp
    src/event_loop.cpp
    src/job_runner.cpp
    src/launch.cpp
    src/plain_front_end.cpp
    src/run.cpp
    src/serve.cpp
    src/server_host.cpp
    src/socket_network.cpp
    src/socket_table_connection.cpp
    src/ssh_guest.cpp
    src/system_services.cpp)

slidestop_library(net
  USES base os rules engine session
  SOURCES
    src/client.cpp
    src/client_transport.cpp
    src/connection.cpp
    src/discovery.cpp
    src/invitation.cpp
    src/messages.cpp
    src/server.cpp
    src/server_transport.cpp
    src/socket.cpp
    src/table.cpp
    src/table_file.cpp
    src/table_search.cpp
    src/table_seats.cpp)

slidestop_library(net
  src/beacon.cpp
  src/caller.cpp
  src/client.cpp
  src/connection.cpp
  src/hosting.cpp
  src/invitation.cpp
  src/lines.cpp
  src/search.cpp
  src/server.cpp
  src/socket.cpp
  src/table.cpp
  src/table_file.cpp
  src/table_seats.cpp)
target_link_libraries(net PUBLIC os play)

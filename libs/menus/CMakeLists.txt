add_library(menus INTERFACE)
target_include_directories(menus INTERFACE include)
target_link_libraries(menus INTERFACE words)

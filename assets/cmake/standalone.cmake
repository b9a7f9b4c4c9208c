# The toolchain file for programs that need only the C library. assets/scripts/cross.sh names the
# processor, its compiler, and a folder that holds its libraries.

set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)

# Debian has no static fmt. It is compiled in from its headers, and the linker drops the unused one.
set(CMAKE_CXX_FLAGS_INIT -DFMT_HEADER_ONLY)
set(CMAKE_EXE_LINKER_FLAGS_INIT "-static-libstdc++ -static-libgcc -Wl,--as-needed,--gc-sections")
set(CMAKE_SKIP_RPATH ON)

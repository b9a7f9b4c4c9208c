add_subdirectory(slide5)

add_subdirectory(cantstop)

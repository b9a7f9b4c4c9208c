# For users
add_subdirectory(cantstop)

add_subdirectory(slide5)

# add_subdirectory(tui)

# add_subdirectory(cantstop-tui)

# add_subdirectory(slide5-tui)


# For developers: Slide-5
add_subdirectory(slide5-train)
add_subdirectory(slide5-puzzles)

# For developers: Can't Stop
add_subdirectory(cantstop-train)
add_subdirectory(cantstop-puzzles)

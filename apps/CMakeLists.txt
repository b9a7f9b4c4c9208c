# For players
add_subdirectory(tui)
add_subdirectory(slide-stop)
add_subdirectory(slide5-tui)
add_subdirectory(cantstop-tui)

# For scripts
add_subdirectory(slide5)
add_subdirectory(cantstop)

# For developers: Slide-5
add_subdirectory(slide5-train)
add_subdirectory(slide5-puzzles)

# For developers: Can't Stop
add_subdirectory(cantstop-train)
add_subdirectory(cantstop-puzzles)
add_subdirectory(cantstop-card)

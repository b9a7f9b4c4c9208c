# What `cmake --install` installs. The programs read none of it: their assets are compiled in.

set(data ${CMAKE_INSTALL_DATADIR})

# --- The games ---

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME games)
install(TARGETS ${programs})
install(FILES assets/man/slide5.1 assets/man/cantstop.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES assets/man/slide-stop.6 assets/man/slide5-tui.6 assets/man/cantstop-tui.6
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(DIRECTORY assets/docs/ DESTINATION ${data}/doc/slide-stop
        FILES_MATCHING REGEX "\\.(md|png|gif|svg)$")
install(FILES assets/packaging/copyright DESTINATION ${data}/doc/slide-stop)

install(FILES assets/systemd/slide-stop.service DESTINATION lib/systemd/system)

foreach(entry slide-stop slide5 cantstop)
  install(FILES assets/desktop/${entry}.desktop DESTINATION ${data}/applications)
  install(FILES assets/desktop/${entry}.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
endforeach()
install(FILES assets/desktop/org.example.slide_stop.metainfo.xml DESTINATION ${data}/metainfo)

# Bash and fish look for a file with the program's name.
foreach(program IN LISTS programs)
  install(FILES assets/completions/slide-stop.bash
          DESTINATION ${data}/bash-completion/completions RENAME ${program})
  install(FILES assets/completions/slide-stop.fish
          DESTINATION ${data}/fish/vendor_completions.d RENAME ${program}.fish)
endforeach()
install(FILES assets/completions/slide-stop.zsh
        DESTINATION ${data}/zsh/site-functions RENAME _slide-stop)

# --- The libraries, for find_package(SlideStop) ---

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME libraries)
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/slide-stop)
set(config ${CMAKE_INSTALL_LIBDIR}/cmake/SlideStop)
install(TARGETS base os rules engine EXPORT SlideStopTargets INCLUDES DESTINATION ${headers})
install(DIRECTORY libs/base/include/ libs/rules/include/ libs/engine/include/ DESTINATION ${headers})
install(EXPORT SlideStopTargets NAMESPACE SlideStop:: DESTINATION ${config})

include(CMakePackageConfigHelpers)
write_basic_package_version_file(SlideStopConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES assets/cmake/SlideStopConfig.cmake assets/cmake/utf8proc.cmake
              ${PROJECT_BINARY_DIR}/SlideStopConfigVersion.cmake
        DESTINATION ${config})

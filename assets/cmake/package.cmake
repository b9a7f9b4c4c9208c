# What `cpack` makes: one Debian package, with all that `cmake --install` installs.

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME slide-stop)
set(CPACK_PACKAGE_CONTACT "The Slide & Stop authors <noreply@example.org>"
    CACHE STRING "The package's maintainer")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/assets/packaging/debian.cmake)

file(READ ${PROJECT_SOURCE_DIR}/assets/packaging/description.txt CPACK_DEBIAN_PACKAGE_DESCRIPTION)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ncurses-term) # For true colour.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libutf8proc-dev") # To build against the libraries.
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA postinst prerm postrm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND ${PROJECT_SOURCE_DIR}/assets/packaging/)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

include(CPack)

# Run by cpack between installing and packing: arranges the files as Debian's policy asks.

if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(usr ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX})
set(share ${usr}/share)

# Games belong in /usr/games. That is not on root's PATH, nor on a container's, so links stay behind.
file(MAKE_DIRECTORY ${usr}/games)
foreach(game slide-stop slide5-tui cantstop-tui)
  file(RENAME ${usr}/bin/${game} ${usr}/games/${game})
  file(CREATE_LINK ../games/${game} ${usr}/bin/${game} SYMBOLIC)
endforeach()

file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)

set(changelog ${share}/doc/slide-stop/changelog)
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${changelog} "slide-stop (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * Version ${CPACK_PACKAGE_VERSION}. The changes are listed in changelog.md.

 -- ${CPACK_PACKAGE_CONTACT}  ${date}
")

file(GLOB man_pages ${share}/man/man*/*)
execute_process(COMMAND gzip -9 --no-name ${changelog} ${man_pages} COMMAND_ERROR_IS_FATAL ANY)

# Whatever the builder's umask.
execute_process(COMMAND chmod -R u=rwX,go=rX ${CPACK_TEMPORARY_DIRECTORY} COMMAND_ERROR_IS_FATAL ANY)

# What `cmake --install` and `cpack -G DEB` put where. The programs look for their data in ../share/ochre, so
# these folders are fixed within the prefix, and the prefix can be moved.
install(TARGETS deserter deserter-survey flagcap flagcap-server ochre-view RUNTIME DESTINATION bin)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/engine/data/ DESTINATION share/ochre/engine)
foreach(game deserter flagcap)
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/games/${game}/data/ DESTINATION share/ochre/${game})
endforeach()

# Hosts and servers serve the web build, once `./play web --build` has made it.
set(OCHRE_SITE ${PROJECT_SOURCE_DIR}/build/web/site CACHE PATH "The web build, which need not exist")
file(CREATE_LINK ${OCHRE_SITE} ${PROJECT_BINARY_DIR}/share/ochre/site SYMBOLIC)
install(DIRECTORY ${OCHRE_SITE}/ DESTINATION share/ochre/site OPTIONAL)

# The windows take their icons from here, so the build folder has it too.
set(window_icons share/icons/hicolor/128x128/apps)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${window_icons})
foreach(program deserter flagcap ochre-view)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${program}.png ${PROJECT_BINARY_DIR}/${window_icons}/${program}.png
         SYMBOLIC)
    install(FILES ${program}.png DESTINATION ${window_icons})
    install(FILES ${program}.svg DESTINATION share/icons/hicolor/scalable/apps)
    install(FILES ${program}.desktop DESTINATION share/applications)
endforeach()
install(FILES games.ochre.deserter.metainfo.xml games.ochre.flagcap.metainfo.xml DESTINATION share/metainfo)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION share/doc/ochre/manual PATTERN capture EXCLUDE)

file(READ ${PROJECT_SOURCE_DIR}/LICENSE LICENCE)
file(READ ${PROJECT_SOURCE_DIR}/engine/data/sounds/NOTICE SOUND_NOTICE)
configure_file(copyright.in copyright @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/copyright ${PROJECT_SOURCE_DIR}/CHANGELOG.md DESTINATION share/doc/ochre)

set(MAINTAINER "The Ochre authors <maintainers@ochre.example>")
configure_file(changelog.in changelog @ONLY)
configure_file(InstallPages.cmake.in InstallPages.cmake @ONLY)
install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/InstallPages.cmake)
# It names the program without a folder, which systemd finds under /usr and /usr/local alike.
install(FILES flagcap-server@.service DESTINATION lib/systemd/system)

set(CPACK_PACKAGE_CONTACT ${MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "two 3D games: a desert shooter, and capture the flag")
set(CPACK_PACKAGE_DESCRIPTION "Deserter is a desert shooter on rails, for one or two gunners. Flagcap is
team capture the flag between spell-casters. Both can be played alone, on
one screen or online, and run with or without a GPU.
flagcap-server is a dedicated server, which installing does not start.
The viewer, ochre-view, shows models and particle effects through their
renderer, and deserter-survey maps a stage for whoever is writing one.")
set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION x11) # Debian keeps "games" for packages that install to /usr/games
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# SDL opens OpenGL while it runs, and fonts are found by name, so no linker knows of these.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libgl1, libegl1, libgl1-mesa-dri, libegl-mesa0, libglx-mesa0, fonts-play, fonts-klaudia-berenika")
# SDL draws a message box with X's own fonts, or else has zenity show it.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "xfonts-base | zenity")
include(CPack)

# Puts the site together in site/. Whatever is made for the pages goes in pages/, which is laid over their sources.
include(Pages.cmake)

foreach(game deserter flagcap)
    string(TOUPPER ${game} capitals)
    add_executable(${game}-version version.c)
    target_compile_definitions(${game}-version PRIVATE GAME_SIM=${capitals}_SIM)
    target_link_libraries(${game}-version PRIVATE ${game}_round ochre_net)
    set_target_properties(${game}-version PROPERTIES SUFFIX .wasm
                          LINK_OPTIONS "-msimd128;-O1;--no-entry;-sEXPORTED_FUNCTIONS=_protocol_version")
    file(MAKE_DIRECTORY ${pages}/${game})
    add_custom_command(OUTPUT ${pages}/${game}/version.txt DEPENDS ${game}-version write_version.js VERBATIM
        COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/write_version.js $<TARGET_FILE:${game}-version>
                ${pages}/${game}/version.txt)
endforeach()

add_custom_target(site ALL COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/make-site ${PROJECT_BINARY_DIR}
                  DEPENDS ${pages}/deserter/version.txt ${pages}/flagcap/version.txt VERBATIM)
add_dependencies(site deserter flagcap page_fonts)

# The target leyline_windows_packages, which puts the zip and the installer beside the Linux packages.
install(FILES ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/libicudata.dll DESTINATION bin)
install(DIRECTORY $ENV{LEYLINE_LIBRARIES}/notices/ DESTINATION ${notices} REGEX "googletest|rapidcheck" EXCLUDE)
leyline_install_notices(libstb-dev libtomlplusplus-dev mingw-w64-common gcc-mingw-w64-base)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/notices.txt DESTINATION ${notices} RENAME README.txt)
# Debian's notices refer to these texts. Those without a version are mostly links.
file(GLOB licences LIST_DIRECTORIES false /usr/share/common-licenses/*[0-9] /usr/share/common-licenses/BSD)
install(FILES ${licences} DESTINATION ${notices}/common-licenses)

set(name leyline-${PROJECT_VERSION}-windows-x86_64)
set(packages ${PROJECT_SOURCE_DIR}/build/packages)
add_custom_target(
  leyline_windows_packages
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${name}
  COMMAND ${CMAKE_COMMAND} -E make_directory ${packages}
  COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${CMAKE_CURRENT_BINARY_DIR}/${name} > install.log
  COMMAND ${CMAKE_COMMAND} -E tar cf ${packages}/${name}.zip --format=zip ${name}
  COMMAND makensis -V2 -DVERSION=${PROJECT_VERSION} -DFILES=${CMAKE_CURRENT_BINARY_DIR}/${name}
          -DICON=${LEYLINE_GENERATED_DIR}/leyline.ico -DOUTPUT=${packages}/${name}-setup.exe
          ${CMAKE_CURRENT_LIST_DIR}/installer.nsi
  VERBATIM)
add_dependencies(leyline_windows_packages leyline leyline-server leyline-admin leyline-sim leyline-bot)

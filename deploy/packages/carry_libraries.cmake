# CPack runs this on the files of each package. It gives the tarball the libraries that another system may lack.
if(NOT CPACK_GENERATOR STREQUAL TGZ)
  return()
endif()

# These stay the system's: its C and C++ libraries, X11 and OpenGL, and what its graphics driver also loads, which an
# older copy of ours would break.
set(of_the_system "^(ld-linux.*|lib(c|m|dl|rt|pthread|stdc\\+\\+|gcc_s|X11|Xext|xcb|GL|GLX|GLdispatch|z|zstd))\\.so")

set(root ${CPACK_TEMPORARY_DIRECTORY})
file(GLOB programs ${root}/bin/*)
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${programs} RESOLVED_DEPENDENCIES_VAR libraries PRE_EXCLUDE_REGEXES ${of_the_system})
set(notices ${root}/share/doc/leyline/notices)
file(MAKE_DIRECTORY ${root}/lib/leyline)
file(WRITE ${notices}/README.txt [[
The libraries in lib/leyline are Debian's, changed only in where they look for one another. You may replace any of them.
Portions of this software are copyright The FreeType Project (www.freetype.org). All rights reserved.

Each line below has a library, its notice in this folder, and the source package and version that it was built from.
That source is at https://snapshot.debian.org/package/NAME/VERSION/.

]])
foreach(library IN LISTS libraries)
  cmake_path(GET library FILENAME name)
  file(REAL_PATH ${library} original)
  file(COPY_FILE ${original} ${root}/lib/leyline/${name})
  execute_process(COMMAND patchelf --set-rpath $ORIGIN ${root}/lib/leyline/${name} COMMAND_ERROR_IS_FATAL ANY)

  cmake_path(GET original FILENAME versioned)
  execute_process(COMMAND dpkg-query --search */${versioned} OUTPUT_VARIABLE owner COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "^[^:]+" owner ${owner})
  file(COPY_FILE /usr/share/doc/${owner}/copyright ${notices}/${owner}.txt)
  execute_process(COMMAND dpkg-query --show "--showformat=\${source:Package} \${source:Version}\n" ${owner}
                  OUTPUT_VARIABLE source COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "^[^\n]+" source ${source})
  file(APPEND ${notices}/README.txt "${name}  ${owner}.txt  ${source}\n")
endforeach()
foreach(program IN LISTS programs)
  execute_process(COMMAND patchelf --set-rpath $ORIGIN/../lib/leyline ${program} COMMAND_ERROR_IS_FATAL ANY)
endforeach()

# No package manager tells the desktop of a tarball.
file(COPY ${CMAKE_CURRENT_LIST_DIR}/add-to-desktop DESTINATION ${root})

# Debian's notices refer to these texts.
file(COPY /usr/share/common-licenses DESTINATION ${notices})

# Everything that the client loads at run time goes to share/leyline, beside bin/.
if(DEFINED ENV{XDG_CACHE_HOME})
  set(cache_home $ENV{XDG_CACHE_HOME})
else()
  set(cache_home $ENV{HOME}/.cache)
endif()
set(LEYLINE_ART_CACHE ${cache_home}/leyline/art CACHE PATH "Where rasterised sprites are kept between builds")

file(GLOB_RECURSE drawings CONFIGURE_DEPENDS art/*.py art/*.svg)
set(outputs ${CMAKE_CURRENT_BINARY_DIR}/art.stamp)
add_custom_command(
  OUTPUT ${outputs}
  COMMAND Python3::Interpreter -B -m art --out ${LEYLINE_ASSET_DIR}/art --cache ${LEYLINE_ART_CACHE}
  COMMAND ${CMAKE_COMMAND} -E touch ${outputs}
  DEPENDS ${drawings}
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Drawing the art"
  VERBATIM)

function(leyline_copy_asset source destination)
  set(copy ${LEYLINE_ASSET_DIR}/${destination})
  add_custom_command(OUTPUT ${copy} COMMAND ${CMAKE_COMMAND} -E copy ${source} ${copy} DEPENDS ${source} VERBATIM)
  set(outputs ${outputs} ${copy} PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE texts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} languages/* locales/* shaders/*)
foreach(text IN LISTS texts)
  leyline_copy_asset(${CMAKE_CURRENT_SOURCE_DIR}/${text} ${text})
endforeach()

# Systems other than Debian have folders of their own for these.
foreach(fonts /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/.local/share/fonts)
  file(GLOB folders ${fonts}/*)
  list(APPEND CMAKE_SYSTEM_INCLUDE_PATH ${fonts} ${folders})
endforeach()

foreach(font Vollkorn-Bold.ttf Vollkorn-Medium.ttf LinLibertine_RB.otf)
  find_file(LEYLINE_FONT_${font} ${font} REQUIRED
            PATHS /usr/share/fonts PATH_SUFFIXES truetype/vollkorn opentype/linux-libertine NO_CMAKE_FIND_ROOT_PATH)
  leyline_copy_asset(${LEYLINE_FONT_${font}} fonts/${font})
endforeach()

add_custom_target(leyline_assets ALL DEPENDS ${outputs})

#!/usr/bin/env bash
# Cross-builds the libraries of sources.txt into LEYLINE_LIBRARIES. One built from the same source and function is kept.
# To add one, give it a line there, after those that it needs, and a function build_NAME here.
set -euo pipefail

here=$(dirname "$(readlink -f "$0")")
prefix=${LEYLINE_LIBRARIES:?the folder to build into}
archive=${LEYLINE_DEBIAN_ARCHIVE:-https://deb.debian.org/debian}
work=$prefix/work

with_cmake() {
  cmake -S "$1" -B "$work/build" -G Ninja --toolchain "$here/toolchain.cmake" --log-level=WARNING --no-warn-unused-cli \
    -Wno-deprecated -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF -DSOURCE="$source" \
    -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG -w' -DCMAKE_CXX_FLAGS_RELEASE='-O1 -DNDEBUG -w' \
    -DCMAKE_{C,CXX}_COMPILER_LAUNCHER=ccache "${@:2}"
  cmake --build "$work/build" --target install
}

# Debian's source lacks the files that its builds for Windows want, and a static library needs none of them.
build_zlib() {
  cd "$source"
  CHOST=x86_64-w64-mingw32 CC=x86_64-w64-mingw32-gcc-posix ./configure --static --uname=Linux --prefix="$prefix"
  make install
}
build_libpng1.6() { with_cmake "$source" -DPNG_SHARED=OFF -DPNG_TESTS=OFF -DPNG_TOOLS=OFF; }
build_freetype() { with_cmake "$source" -DFT_DISABLE_{BROTLI,BZIP2,HARFBUZZ}=ON; }
build_harfbuzz() { with_cmake "$source" -DHB_BUILD_SUBSET=OFF; }
build_libsfml() {
  with_cmake "$source" -DSFML_BUILD_{AUDIO,NETWORK}=OFF -DSFML_USE_SYSTEM_DEPS=ON -DSFML_MISC_INSTALL_PREFIX="$work" \
    -DCMAKE_CXX_FLAGS="-I$prefix/include -I$prefix/include/stb -I$prefix/include/vulkan"
}
build_libzstd() { with_cmake "$source/build/cmake" -DZSTD_{BUILD_{PROGRAMS,SHARED,TESTS,DICTBUILDER},LEGACY_SUPPORT}=OFF; }
build_libzip() {
  with_cmake "$source" -DBUILD_{TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF \
    -DENABLE_{BZIP2,LZMA,ZSTD,OPENSSL,GNUTLS,MBEDTLS,WINDOWS_CRYPTO}=OFF
}
build_libsodium() { with_cmake "$here/libsodium"; }
build_icu() { with_cmake "$here/icu"; }
build_fmtlib() { with_cmake "$source" -DFMT_{DOC,TEST}=OFF; }
build_spdlog() { with_cmake "$source" -DSPDLOG_FMT_EXTERNAL=ON -DSPDLOG_BUILD_EXAMPLE=OFF; }
build_sqlitecpp() { with_cmake "$source" -DSQLITECPP_{RUN_CPPLINT,RUN_CPPCHECK,USE_STACK_PROTECTION}=OFF; }
build_prometheus-cpp() {
  with_cmake "$source" -DENABLE_{PULL,PUSH,COMPRESSION,TESTING}=OFF -DUSE_THIRDPARTY_LIBRARIES=OFF -DGENERATE_PKGCONFIG=ON
}
build_miniupnpc() { with_cmake "$source" -DUPNPC_BUILD_{SHARED,TESTS,SAMPLE}=OFF; }
build_protobuf() { with_cmake "$source" -Dprotobuf_{BUILD_{TESTS,PROTOC_BINARIES},WITH_ZLIB}=OFF; }
build_googletest() { with_cmake "$source"; }
build_rapidcheck() { with_cmake "$source" -DRC_{ENABLE_GTEST,INSTALL_ALL_EXTRAS}=ON; }
build_openssl() {
  cd "$source"
  CC=gcc-posix ./Configure mingw64 -O1 --cross-compile-prefix=x86_64-w64-mingw32- --prefix="$prefix" --libdir=lib \
    no-{shared,module,dso,tests,engine,legacy,autoload-config,cms,cmp,ct,ts,srp,sm2,sm3,sm4,dtls,ec2m,comp}
  make -j "$(nproc)" build_libs
  make install_dev
}

# Libraries that are only headers are the same for every system, so this machine's serve.
mkdir -p "$prefix"/{include,built,notices}
for name in boost CLI nlohmann toml++ stb vulkan vk_video; do ln -sfn "/usr/include/$name" "$prefix/include/$name"; done

mapfile -t sources < <(grep -v '^#' "$here/sources.txt")
for line in "${sources[@]}"; do
  read -r name path hash <<<"$line"
  recipe=$(echo "$hash" && declare -f "build_$name")
  [[ -e $prefix/built/$name && $(<"$prefix/built/$name") == "$recipe" ]] && continue
  echo "Building $name for Windows" >&2
  source=$work/$name
  rm -rf "$work"
  mkdir -p "$source"
  curl -sSfL -o "$work/source.tar" "$archive/$path"
  sha256sum --check --quiet <<<"$hash $work/source.tar"
  tar -xf "$work/source.tar" -C "$source"
  unpacked=("$source"/*)
  if ((${#unpacked[@]} == 1)); then source=${unpacked[0]}; fi
  # Not in a condition, where the shell would go on past a failure.
  ("build_$name") >"$prefix/$name.log" 2>&1 &
  wait $! || { tail -n 30 "$prefix/$name.log" >&2 && exit 1; }
  find "$source" -maxdepth 2 -type f \( -iname 'licen[cs]e*' -o -name COPYING -o -name FTL.TXT \) -print0 | sort -z |
    xargs -0 -r cat >"$prefix/notices/$name.txt"
  rm -rf "$work" "$prefix/$name.log"
  echo "$recipe" >"$prefix/built/$name"
done

file(CONFIGURE OUTPUT ${LEYLINE_GENERATED_DIR}/leyline/version.hpp CONTENT
     "#pragma once\nnamespace leyline {\ninline constexpr const char* kVersion = \"${PROJECT_VERSION}\";\n}\n")

leyline_library(leyline_core USES leyline_platform PRIVATE_USES PkgConfig::Sodium ICU::uc)

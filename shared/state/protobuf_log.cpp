#include "shared/state/protobuf_log.hpp"

#include <google/protobuf/stubs/common.h>

// Since release 22, Protobuf logs through Abseil.
#if GOOGLE_PROTOBUF_VERSION >= 4022000
#include <absl/log/globals.h>
#else
#include <google/protobuf/stubs/logging.h>
#endif

namespace leyline::state {

void silence_protobuf() {
#if GOOGLE_PROTOBUF_VERSION >= 4022000
    absl::SetMinLogLevel(absl::LogSeverityAtLeast::kFatal);
#else
    google::protobuf::SetLogHandler(nullptr);
#endif
}

}  // namespace leyline::state

#pragma once

namespace leyline::state {

// Protobuf writes to stderr of every string that is not UTF-8, besides failing to parse it. This stops that for good.
void silence_protobuf();

}  // namespace leyline::state

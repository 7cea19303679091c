#pragma once

#include <memory>

#include "shared/match/mode.hpp"
#include "shared/modes/fishing/model/figures.hpp"

namespace leyline::fishing {

[[nodiscard]] OrRejection<std::unique_ptr<Match>> start_outing(std::shared_ptr<const pb::Content> content,
                                                               const v1::MatchSetup& setup);

}  // namespace leyline::fishing

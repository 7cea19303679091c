#include <gmock/gmock.h>

#include "shared/core/files.hpp"
#include "shared/core/random.hpp"
#include "shared/state/protobuf_log.hpp"
#include "tests/fuzz/targets/targets.hpp"
#include "tests/support/paths.hpp"

namespace leyline::fuzz {
namespace {

// The folders beside this file hold inputs that once went wrong.
TEST(FuzzCorpus, EveryFindingStaysMended) {
    state::silence_protobuf();
    int findings = 0;
    for (const Target& target : all_targets()) {
        const auto folder = test::source_folder() / "tests/fuzz/corpus" / target.name;
        if (!exists(folder)) continue;
        for (const auto& file : std::filesystem::directory_iterator{folder}) {
            EXPECT_NO_THROW(target.run(read_file(file.path()))) << file.path();
            ++findings;
        }
    }
    EXPECT_GT(findings, 0);
}

TEST(FuzzCorpus, EverySeedIsTakenWholeCutOffAndWithAByteChanged) {
    state::silence_protobuf();
    Random random{Seed{7460}, "corpus"};
    for (const Target& target : all_targets()) {
        const std::vector<std::string> seeds = target.seeds();
        EXPECT_FALSE(seeds.empty()) << target.name;
        for (std::string seed : seeds) {
            EXPECT_NO_THROW(target.run(seed)) << target.name;
            EXPECT_NO_THROW(target.run(seed.substr(0, random.below(seed.size())))) << target.name;
            seed[random.below(seed.size())] = static_cast<char>(random.below(256));
            EXPECT_NO_THROW(target.run(seed)) << target.name;
        }
    }
}

}  // namespace
}  // namespace leyline::fuzz

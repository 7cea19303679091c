// leyline_fuzz TARGET FOLDER [libFuzzer's flags] grows a corpus in FOLDER. Given files in its place, it runs those.
#include <fmt/format.h>

#include <algorithm>

#include "shared/core/files.hpp"
#include "shared/state/protobuf_log.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace {

leyline::fuzz::Target chosen{};

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer's names
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    leyline::state::silence_protobuf();
    const std::vector<leyline::fuzz::Target> targets = leyline::fuzz::all_targets();
    const auto found = std::ranges::find(targets, *count > 2 ? (*arguments)[1] : "", &leyline::fuzz::Target::name);
    if (found == targets.end()) {
        fmt::print(stderr, "usage: leyline_fuzz TARGET FOLDER, where TARGET is one of:");
        for (const auto& target : targets) fmt::print(stderr, " {}", target.name);
        fmt::print(stderr, "\n");
        std::exit(2);
    }
    chosen = *found;
    const std::filesystem::path corpus = (*arguments)[2];
    int number = 0;
    for (const std::string& seed : chosen.seeds()) {
        if (!is_regular_file(corpus)) leyline::write_file(corpus / fmt::format("seed-{}", ++number), seed);
    }
    (*arguments)[1] = (*arguments)[0];
    ++*arguments;
    --*count;
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    chosen.run({bytes, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
